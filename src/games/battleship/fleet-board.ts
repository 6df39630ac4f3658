import { CELLS, getShipCells, SHIP_LENGTHS, mapCellsToShips, type Fleet } from './fleet'

/** `sunk` replaces `hit` on all cells of a sunk ship, but only if sinkings are announced. */
export type CellMark = 'unknown' | 'miss' | 'hit' | 'sunk'

/** The shooter's read-only view of a board: the shot results so far, with no access to the fleet. */
export interface TargetView {
  readonly announcesSunk: boolean
  getMark(cell: number): CellMark
}

export interface ShotResult {
  readonly isHit: boolean
  /** The index of the ship that this shot sank; `null` if none, or if sinkings are not announced. */
  readonly sunkShipIndex: number | null
}

/** One side's board: its fleet and the shots that it has received. */
export class FleetBoard {
  hitsTaken = 0
  readonly view: TargetView
  private readonly marks = CELLS.map((): CellMark => 'unknown')
  private readonly shipIndexByCell: Int8Array
  private readonly hitCountByShip = SHIP_LENGTHS.map(() => 0)

  constructor(
    readonly fleet: Fleet,
    announcesSunk: boolean,
  ) {
    this.shipIndexByCell = mapCellsToShips(fleet)
    this.view = Object.freeze({ announcesSunk, getMark: (cell: number) => this.marks[cell] })
  }

  hasShipAt(cell: number): boolean {
    return this.shipIndexByCell[cell] >= 0
  }

  isSunk(shipIndex: number): boolean {
    return this.hitCountByShip[shipIndex] === SHIP_LENGTHS[shipIndex]
  }

  /** Applies a shot at `cell`, which must not have been shot before. */
  receiveShot(cell: number): ShotResult {
    const shipIndex = this.shipIndexByCell[cell]
    this.marks[cell] = shipIndex < 0 ? 'miss' : 'hit'
    if (shipIndex < 0) return { isHit: false, sunkShipIndex: null }
    this.hitsTaken++
    this.hitCountByShip[shipIndex]++
    if (!this.view.announcesSunk || !this.isSunk(shipIndex)) return { isHit: true, sunkShipIndex: null }
    for (const shipCell of getShipCells(this.fleet[shipIndex], SHIP_LENGTHS[shipIndex]))
      this.marks[shipCell] = 'sunk'
    return { isHit: true, sunkShipIndex: shipIndex }
  }
}
