import { getNeighborIndices, toCoordinates, type GridSize, type Coordinates } from '@/core/grid'

export const BOARD: GridSize = { rowCount: 10, columnCount: 10 }
export const CELLS: readonly number[] = Array.from(
  { length: BOARD.rowCount * BOARD.columnCount },
  (_, cell) => cell,
)

/** By ship index: carrier, battleship, cruiser, submarine, destroyer. */
export const SHIP_LENGTHS: readonly number[] = [5, 4, 3, 3, 2]
export const HITS_TO_WIN = SHIP_LENGTHS.reduce((sum, length) => sum + length)

/** In the order in which the text game numbers them. */
export const DIRECTIONS = ['up', 'down', 'left', 'right'] as const
export type Direction = (typeof DIRECTIONS)[number]

/** A ship's position: its top-left cell, from which it extends down (`vertical`) or right. */
export interface ShipPlacement {
  readonly row: number
  readonly column: number
  readonly vertical: boolean
}

export type Fleet = readonly ShipPlacement[]

/** A fleet during placement. A ship that is not placed yet is `null`. */
export type PartialFleet = readonly (ShipPlacement | null)[]

export const EMPTY_FLEET: PartialFleet = SHIP_LENGTHS.map(() => null)

export type PlacementError =
  | { readonly kind: 'does-not-fit' }
  | { readonly kind: 'overlaps' | 'touches'; readonly otherShipIndex: number }

export const NEIGHBORS_BY_CELL: readonly (readonly number[])[] = CELLS.map((cell) =>
  getNeighborIndices(BOARD, cell),
)

/** Each cell's checkerboard parity, 0 or 1. Every ship covers both. */
export const PARITY_BY_CELL = CELLS.map((cell) => toCoordinates(BOARD, cell)).map(
  ([row, column]) => (row + column) % 2,
)

export const isFleetComplete = (partialFleet: PartialFleet): partialFleet is Fleet =>
  !partialFleet.includes(null)

export const withPlacement = (
  partialFleet: PartialFleet,
  shipIndex: number,
  placement: ShipPlacement | null,
): PartialFleet => partialFleet.map((previous, index) => (index === shipIndex ? placement : previous))

export function createPlacement(
  [row, column]: Coordinates,
  direction: Direction,
  length: number,
): ShipPlacement {
  return {
    row: direction === 'up' ? row - length + 1 : row,
    column: direction === 'left' ? column - length + 1 : column,
    vertical: direction === 'up' || direction === 'down',
  }
}

const getEndCoordinates = ({ row, column, vertical }: ShipPlacement, length: number): Coordinates =>
  vertical ? [row + length - 1, column] : [row, column + length - 1]

export const isOnBoard = ({ row, column, vertical }: ShipPlacement, length: number): boolean =>
  Math.min(row, column) >= 0 &&
  row + (vertical ? length : 1) <= BOARD.rowCount &&
  column + (vertical ? 1 : length) <= BOARD.columnCount

export function getShipCells({ row, column, vertical }: ShipPlacement, length: number): number[] {
  const cells = [row * BOARD.columnCount + column]
  while (cells.length < length) cells.push(cells[cells.length - 1] + (vertical ? BOARD.columnCount : 1))
  return cells
}

/** Returns the index of the ship on each cell, or −1 for an empty cell. */
export function mapCellsToShips(partialFleet: PartialFleet): Int8Array {
  const shipIndexByCell = new Int8Array(CELLS.length).fill(-1)
  partialFleet.forEach((placement, shipIndex) => {
    if (placement)
      for (const cell of getShipCells(placement, SHIP_LENGTHS[shipIndex])) shipIndexByCell[cell] = shipIndex
  })
  return shipIndexByCell
}

/** Returns why `placement` is invalid, or `null`. Ignores the current placement of ship `shipIndex`. */
export function findPlacementError(
  partialFleet: PartialFleet,
  shipIndex: number,
  placement: ShipPlacement,
): PlacementError | null {
  if (!isOnBoard(placement, SHIP_LENGTHS[shipIndex])) return { kind: 'does-not-fit' }
  const [bottom, right] = getEndCoordinates(placement, SHIP_LENGTHS[shipIndex])
  let error: PlacementError | null = null
  for (let otherShipIndex = 0; otherShipIndex < partialFleet.length; otherShipIndex++) {
    const otherPlacement = partialFleet[otherShipIndex]
    if (!otherPlacement || otherShipIndex === shipIndex) continue
    const [otherBottom, otherRight] = getEndCoordinates(otherPlacement, SHIP_LENGTHS[otherShipIndex])
    const chebyshevDistance = Math.max(
      otherPlacement.row - bottom,
      placement.row - otherBottom,
      otherPlacement.column - right,
      placement.column - otherRight,
    )
    if (chebyshevDistance <= 0) return { kind: 'overlaps', otherShipIndex }
    if (chebyshevDistance === 1) error ??= { kind: 'touches', otherShipIndex }
  }
  return error
}

export const isFleetLegal = (partialFleet: PartialFleet): boolean =>
  partialFleet.length === SHIP_LENGTHS.length &&
  partialFleet.every(
    (placement, shipIndex) => !placement || !findPlacementError(partialFleet, shipIndex, placement),
  )
