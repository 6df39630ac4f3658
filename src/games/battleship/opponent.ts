import { toCellIndex, isInBounds, toCoordinates } from '@/core/grid'
import type { Random } from '@/core/random'
import { deduceFromView } from './deduction'
import { chooseExpertShot } from './expert/shot'
import { BOARD, CELLS, PARITY_BY_CELL } from './fleet'
import type { TargetView } from './fleet-board'

export const LEVELS = ['easy', 'medium', 'expert'] as const
export type Level = (typeof LEVELS)[number]

/** Returns the cell to shoot, given only `view`. Stateless, so undo and saves store nothing for it. */
type ShotStrategy = (view: TargetView, random: Random) => number

const chooseRandomShot: ShotStrategy = (view, random) =>
  random.pickItem(CELLS.filter((cell) => view.getMark(cell) === 'unknown'))

/** Returns whether a ship of `length` can cover `cell` using only candidate cells. */
function canFitShip(isCandidate: readonly boolean[], cell: number, length: number): boolean {
  const [row, column] = toCoordinates(BOARD, cell)
  function countFreeCells(rowOffset: number, columnOffset: number): number {
    for (let distance = 1; ; distance++) {
      const coordinates = [row + rowOffset * distance, column + columnOffset * distance] as const
      if (!isInBounds(BOARD, coordinates) || !isCandidate[toCellIndex(BOARD, coordinates)])
        return distance - 1
    }
  }
  return (
    1 +
      Math.max(countFreeCells(-1, 0) + countFreeCells(1, 0), countFreeCells(0, -1) + countFreeCells(0, 1)) >=
    length
  )
}

const chooseHuntTargetShot: ShotStrategy = (view, random) => {
  const { isCandidate, followUpCells, remainingLengths } = deduceFromView(view)
  if (followUpCells.length > 0) return random.pickItem(followUpCells)
  const minLength = Math.min(...remainingLengths)
  // Every ship covers both parities, so it is enough to search the one with fewer cells.
  const cellsByParity: number[][] = [[], []]
  for (const cell of CELLS)
    if (isCandidate[cell] && canFitShip(isCandidate, cell, minLength))
      cellsByParity[PARITY_BY_CELL[cell]].push(cell)
  const [evenCells, oddCells] = cellsByParity
  return random.pickItem(
    evenCells.length === oddCells.length
      ? cellsByParity.flat()
      : evenCells.length < oddCells.length
        ? evenCells
        : oddCells,
  )
}

export const SHOT_STRATEGIES: Record<Level, ShotStrategy> = {
  easy: chooseRandomShot,
  medium: chooseHuntTargetShot,
  expert: chooseExpertShot,
}
