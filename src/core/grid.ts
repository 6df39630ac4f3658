export interface GridSize {
  readonly rowCount: number
  readonly columnCount: number
}

/** Zero-based. Engines identify a cell by its row-major index instead. */
export type Coordinates = readonly [row: number, column: number]

export const toCellIndex = ({ columnCount }: GridSize, [row, column]: Coordinates): number =>
  row * columnCount + column

export const toCoordinates = ({ columnCount }: GridSize, cell: number): Coordinates => [
  Math.floor(cell / columnCount),
  cell % columnCount,
]

export const isInBounds = ({ rowCount, columnCount }: GridSize, [row, column]: Coordinates): boolean =>
  row >= 0 && row < rowCount && column >= 0 && column < columnCount

/** Returns the indices of up to eight cells adjacent to `cell`, diagonals included, in row-major order. */
export function getNeighborIndices(size: GridSize, cell: number): number[] {
  const { rowCount, columnCount } = size
  const row = Math.floor(cell / columnCount)
  const column = cell % columnCount
  if (row > 0 && row < rowCount - 1 && column > 0 && column < columnCount - 1) {
    const above = cell - columnCount
    const below = cell + columnCount
    return [above - 1, above, above + 1, cell - 1, cell + 1, below - 1, below, below + 1]
  }
  const neighbors = []
  for (
    let neighborRow = Math.max(row - 1, 0);
    neighborRow <= Math.min(row + 1, rowCount - 1);
    neighborRow++
  ) {
    for (
      let neighborColumn = Math.max(column - 1, 0);
      neighborColumn <= Math.min(column + 1, columnCount - 1);
      neighborColumn++
    ) {
      if (neighborRow !== row || neighborColumn !== column)
        neighbors.push(neighborRow * columnCount + neighborColumn)
    }
  }
  return neighbors
}

/** Returns a two-dimensional array, indexed by row and column, of `getValue(cell)` for every cell. */
export function toRows<Value>(
  { rowCount, columnCount }: GridSize,
  getValue: (cell: number) => Value,
): Value[][] {
  return Array.from({ length: rowCount }, (_, row) => {
    // Several times faster than `Array.from`, which matters on the largest boards.
    const values = new Array<Value>(columnCount)
    for (let column = 0; column < columnCount; column++) values[column] = getValue(row * columnCount + column)
    return values
  })
}
