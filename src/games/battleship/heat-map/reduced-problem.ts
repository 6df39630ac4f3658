import { BOARD, CELLS, getShipCells, SHIP_LENGTHS, type ShipPlacement } from '../fleet'
import { listPlacements } from '../random-fleet'
import type { TargetView, CellMark } from '../fleet-board'

export const DISTINCT_LENGTHS = [...new Set(SHIP_LENGTHS)]

/** One possible placement of one ship on an empty board. */
export interface IndexedPlacement {
  /** Its index in `PLACEMENTS`. */
  readonly id: number
  /** The index of its length in `DISTINCT_LENGTHS`. */
  readonly lengthIndex: number
  readonly cells: readonly number[]
  /** The surrounding cells, which must be empty. */
  readonly margin: readonly number[]
}

function getMarginCells({ row, column, vertical }: ShipPlacement, length: number): number[] {
  const endRow = row + (vertical ? length : 1)
  const endColumn = column + (vertical ? 1 : length)
  const margin = []
  for (let y = Math.max(row - 1, 0); y <= endRow && y < BOARD.rowCount; y++)
    for (let x = Math.max(column - 1, 0); x <= endColumn && x < BOARD.columnCount; x++)
      if (y < row || y === endRow || x < column || x === endColumn) margin.push(y * BOARD.columnCount + x)
  return margin
}

export const PLACEMENTS: readonly IndexedPlacement[] = DISTINCT_LENGTHS.flatMap((length, lengthIndex) =>
  listPlacements(length).map((placement) => ({
    lengthIndex,
    cells: getShipCells(placement, length),
    margin: getMarginCells(placement, length),
  })),
).map(({ lengthIndex, cells, margin }, id) => ({ id, lengthIndex, cells, margin }))

/** A `TargetView` with the ships whose placement is certain factored out, leaving the rest to count. */
export interface ReducedProblem {
  readonly fixedShips: readonly IndexedPlacement[]
  /** By length index: the number of ships that are not fixed. */
  readonly remainingShipCounts: readonly number[]
  /** The placements that are valid for a remaining ship, ignoring the other remaining ships. */
  readonly candidates: readonly IndexedPlacement[]
  /** The hit cells that the remaining ships must cover. */
  readonly uncoveredHits: readonly number[]
}

const isHitMark = (mark: CellMark) => mark === 'hit' || mark === 'sunk'

function matchesMarks(
  { cells, margin }: IndexedPlacement,
  marks: CellMark[],
  announcesSunk: boolean,
): boolean {
  let hitCount = 0
  let sunkCount = 0
  for (const cell of cells) {
    if (marks[cell] === 'miss') return false
    if (marks[cell] === 'hit') hitCount++
    else if (marks[cell] === 'sunk') sunkCount++
  }
  if (sunkCount > 0 && sunkCount < cells.length) return false
  if (announcesSunk && hitCount === cells.length) return false
  return !margin.some((cell) => isHitMark(marks[cell]))
}

export function reduceProblem(view: TargetView): ReducedProblem {
  const marks = CELLS.map((cell) => view.getMark(cell))
  const fixedShips: IndexedPlacement[] = []
  const remainingShipCounts = DISTINCT_LENGTHS.map(
    (length) => SHIP_LENGTHS.filter((other) => other === length).length,
  )
  const isOccupied = new Uint8Array(CELLS.length)
  let candidates = PLACEMENTS.filter((placement) => matchesMarks(placement, marks, view.announcesSunk))
  let uncoveredHits = CELLS.filter((cell) => isHitMark(marks[cell]))

  function findCertainShip(): IndexedPlacement | undefined {
    const hitCandidates = candidates.filter(({ cells }) => cells.some((cell) => marks[cell] !== 'unknown'))
    for (const hitCell of uncoveredHits) {
      const coveringCandidates = hitCandidates.filter(({ cells }) => cells.includes(hitCell))
      if (coveringCandidates.length === 1) return coveringCandidates[0]
    }
    return undefined
  }

  for (let ship; uncoveredHits.length > 0 && (ship = findCertainShip());) {
    fixedShips.push(ship)
    remainingShipCounts[ship.lengthIndex]--
    for (const cell of [...ship.cells, ...ship.margin]) isOccupied[cell] = 1
    candidates = candidates.filter(
      ({ lengthIndex, cells }) => remainingShipCounts[lengthIndex] && !cells.some((cell) => isOccupied[cell]),
    )
    uncoveredHits = uncoveredHits.filter((cell) => !isOccupied[cell])
  }
  return { fixedShips, remainingShipCounts, candidates, uncoveredHits }
}
