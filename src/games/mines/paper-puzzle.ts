import { getNeighborIndices } from '@/core/grid'
import type { Random } from '@/core/random'
import type { Layout } from './initial-state'
import type { Difficulty } from './logic/difficulty'
import { DeductionState, SAFE } from './logic/deduction-state'
import { Propagation } from './logic/propagation'
import { ContradictionSearch } from './logic/contradiction-search'
import { CLOSED, type Position } from './position'

export type Deduction = Exclude<Difficulty, 'count'>

/** The maximum number of clues that a pupil must combine in one deduction. */
const MAX_CHAIN_LENGTH = 5

export interface MinePuzzle extends Position {
  readonly mines: readonly number[]
}

/**
 * Returns the hardest deduction needed to solve every cell, or `undefined` if `maxDeduction` is insufficient.
 * On paper, solving a cell reveals no new clue.
 */
function findRequiredDeduction(puzzle: MinePuzzle, maxDeduction: Deduction): Deduction | undefined {
  const deductionState = DeductionState.fromPosition(puzzle)
  const propagation = new Propagation(deductionState, SAFE)
  const mineMask = new Uint8Array(deductionState.cellStates.length)
  for (const cell of puzzle.mines) mineMask[deductionState.paddedIndices[cell]] = 1
  const contradictionSearch = new ContradictionSearch(deductionState, mineMask)
  const isProvableByChain = (paddedIndex: number) =>
    contradictionSearch.testFlip(paddedIndex) === 'impossible' &&
    contradictionSearch.usedClues.size <= MAX_CHAIN_LENGTH

  let hardestDeduction: Deduction = 'single'
  for (const clue of deductionState.getClues()) propagation.enqueueClue(clue)
  for (;;) {
    propagation.propagateSingles()
    if (deductionState.unknownCount === 0) return hardestDeduction
    if (maxDeduction === 'single') return undefined
    if (propagation.applyPair()) {
      if (hardestDeduction === 'single') hardestDeduction = 'pair'
      continue
    }
    if (maxDeduction === 'pair') return undefined
    const frontier = new Set(
      deductionState.getClues().flatMap((clue) => deductionState.getUnknownNeighbors(clue)),
    )
    const provableIndex = [...frontier].find(isProvableByChain)
    if (provableIndex === undefined) return undefined
    propagation.assignCell(provableIndex, mineMask[provableIndex] === 1)
    hardestDeduction = 'chain'
  }
}

/**
 * Starts with every clue of the layout and removes each one that deduction does not need. A puzzle solved by
 * deduction has a unique solution. Returns `undefined` if it is unsolvable or easier than `deduction`.
 */
export function generateMinePuzzle(
  { rowCount, columnCount, mines }: Layout,
  deduction: Deduction,
  random: Random,
): MinePuzzle | undefined {
  const getClueNumber = (cell: number) =>
    mines.includes(cell)
      ? CLOSED
      : getNeighborIndices({ rowCount, columnCount }, cell).filter((neighbor) => mines.includes(neighbor))
          .length
  const numbers = new Int8Array(rowCount * columnCount).map((_, cell) => getClueNumber(cell))
  const puzzle = { rowCount, columnCount, mineCount: mines.length, mines, numbers }
  for (const cell of random.shuffle([...numbers.keys()])) {
    if (numbers[cell] === CLOSED) continue
    numbers[cell] = CLOSED
    if (!findRequiredDeduction(puzzle, deduction)) numbers[cell] = getClueNumber(cell)
  }
  return findRequiredDeduction(puzzle, deduction) === deduction ? puzzle : undefined
}
