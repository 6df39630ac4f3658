import { BOARD, CELLS, SHIP_LENGTHS, NEIGHBORS_BY_CELL } from './fleet'
import type { TargetView } from './fleet-board'

/** What can be deduced from a `TargetView` using only the no-touching rule. */
export interface Deduction {
  /** By cell index: `true` if the cell is neither shot nor excluded. */
  readonly isCandidate: readonly boolean[]
  /** The candidate cells that would extend a run of hits on a ship not yet sunk. */
  readonly followUpCells: readonly number[]
  /** The lengths of the ships not known to be sunk, longest first. */
  readonly remainingLengths: readonly number[]
}

/** Returns whether two adjacent cells share an edge rather than a corner. */
const areOrthogonal = (cell: number, neighbor: number) =>
  Math.abs(cell - neighbor) === 1 || Math.abs(cell - neighbor) === BOARD.columnCount

const ORTHOGONAL_NEIGHBORS = CELLS.map((cell) =>
  NEIGHBORS_BY_CELL[cell].filter((neighbor) => areOrthogonal(cell, neighbor)),
)
const DIAGONAL_NEIGHBORS = CELLS.map((cell) =>
  NEIGHBORS_BY_CELL[cell].filter((neighbor) => !areOrthogonal(cell, neighbor)),
)

/** Groups orthogonally adjacent hits. Ships never touch, so each group belongs to one ship. */
function findHitRuns(view: TargetView): number[][] {
  const ungroupedHits = new Set(CELLS.filter((cell) => ['hit', 'sunk'].includes(view.getMark(cell))))
  const runs = []
  for (const firstCell of ungroupedHits) {
    ungroupedHits.delete(firstCell)
    const run = [firstCell]
    for (const cell of run)
      run.push(...ORTHOGONAL_NEIGHBORS[cell].filter((neighbor) => ungroupedHits.delete(neighbor)))
    runs.push(run)
  }
  return runs
}

export function deduceFromView(view: TargetView): Deduction {
  const isCandidate = CELLS.map((cell) => view.getMark(cell) === 'unknown')
  const remainingLengths = [...SHIP_LENGTHS]
  const unsunkRuns = new Set(findHitRuns(view))
  const excludeNeighbors = (run: number[], neighborsByCell: typeof NEIGHBORS_BY_CELL) => {
    for (const cell of run) for (const neighbor of neighborsByCell[cell]) isCandidate[neighbor] = false
  }
  const getExtensionCells = (run: number[]) =>
    run.flatMap((cell) => ORTHOGONAL_NEIGHBORS[cell].filter((neighbor) => isCandidate[neighbor]))
  // Without announcements, a run is known to be sunk if it cannot be extended or no longer ship remains.
  const isSunk = (run: number[]) =>
    view.getMark(run[0]) === 'sunk' ||
    run.length === remainingLengths[0] ||
    getExtensionCells(run).length === 0

  for (const run of unsunkRuns) excludeNeighbors(run, DIAGONAL_NEIGHBORS)
  for (let sunkRun; (sunkRun = [...unsunkRuns].find(isSunk));) {
    unsunkRuns.delete(sunkRun)
    remainingLengths.splice(remainingLengths.indexOf(sunkRun.length), 1)
    excludeNeighbors(sunkRun, ORTHOGONAL_NEIGHBORS)
  }
  return { isCandidate, followUpCells: [...unsunkRuns].flatMap(getExtensionCells), remainingLengths }
}
