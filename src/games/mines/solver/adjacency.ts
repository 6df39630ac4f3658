import { getNeighborIndices, type GridSize } from '@/core/grid'

/** Neighbor lookup without an array per cell: the neighbors are `cell` plus each of `getOffsets(cell)`. */
export class Adjacency {
  private static cachedInstance?: Adjacency
  private readonly borderClassByCell: Uint8Array
  private readonly offsetsByBorderClass: number[][] = []

  static fromSize(size: GridSize): Adjacency {
    const { cachedInstance } = Adjacency
    if (cachedInstance?.rowCount === size.rowCount && cachedInstance.columnCount === size.columnCount)
      return cachedInstance
    return (Adjacency.cachedInstance = new Adjacency(size.rowCount, size.columnCount))
  }

  private constructor(
    private readonly rowCount: number,
    private readonly columnCount: number,
  ) {
    const classifyAxisIndex = (index: number, length: number) =>
      index === 0 ? 0 : index === length - 1 ? 2 : 1
    this.borderClassByCell = new Uint8Array(rowCount * columnCount)
    for (let row = 0, cell = 0; row < rowCount; row++) {
      for (let column = 0; column < columnCount; column++, cell++) {
        const borderClass = classifyAxisIndex(row, rowCount) * 3 + classifyAxisIndex(column, columnCount)
        this.borderClassByCell[cell] = borderClass
        if (this.offsetsByBorderClass[borderClass]) continue
        this.offsetsByBorderClass[borderClass] = []
        for (const neighbor of getNeighborIndices({ rowCount, columnCount }, cell))
          this.offsetsByBorderClass[borderClass].push(neighbor - cell)
      }
    }
  }

  getOffsets(cell: number): readonly number[] {
    return this.offsetsByBorderClass[this.borderClassByCell[cell]]
  }
}
