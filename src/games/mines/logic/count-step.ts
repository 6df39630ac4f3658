import type { Position } from '../position'
import { computeMineProbabilities } from '../solver/probabilities'
import { MINE, UNKNOWN, type DeductionState } from './deduction-state'
import type { Hint } from './reason'

/** The maximum number of clue sets that `findDisjointClueSet` generates. */
const MAX_CLUE_SET_COUNT = 5000
const MAX_CLUE_SET_SIZE = 12

/**
 * Returns the padded indices of the unknown cells that have the same state in every layout. Both lists are
 * empty if `position` is too hard for the exact solver.
 */
export function findCertainIndices(
  deductionState: DeductionState,
  position: Position,
): Pick<Hint, 'safe' | 'mines'> {
  const probabilities = computeMineProbabilities(position)
  const unknownIndices = deductionState.findIndicesByState(UNKNOWN)
  const filterByProbability = (probability: number) =>
    probabilities.ok
      ? unknownIndices.filter(
          (paddedIndex) => probabilities.value[deductionState.toCellIndex(paddedIndex)] === probability,
        )
      : []
  return { safe: filterByProbability(0), mines: filterByProbability(1) }
}

interface DisjointClueSet {
  readonly clues: number[]
  readonly coveredIndices: number[]
  readonly coveredMineCount: number
}

/** Returns the smallest set of disjoint clues that proves the other unknown cells all safe or all mines. */
function findDisjointClueSet(
  deductionState: DeductionState,
  clues: readonly number[],
): DisjointClueSet | undefined {
  const clueSets: DisjointClueSet[] = [{ clues: [], coveredIndices: [], coveredMineCount: 0 }]
  for (const clueSet of clueSets) {
    const otherCellCount = deductionState.unknownCount - clueSet.coveredIndices.length
    const otherMineCount = deductionState.remainingMineCount - clueSet.coveredMineCount
    if (otherCellCount > 0 && (otherMineCount === 0 || otherMineCount === otherCellCount)) return clueSet
    if (clueSets.length > MAX_CLUE_SET_COUNT || clueSet.clues.length === MAX_CLUE_SET_SIZE) continue
    for (const clue of clues.filter((candidate) => candidate > (clueSet.clues.at(-1) ?? 0))) {
      const unknownNeighbors = deductionState.getUnknownNeighbors(clue)
      if (unknownNeighbors.some((paddedIndex) => clueSet.coveredIndices.includes(paddedIndex))) continue
      clueSets.push({
        clues: [...clueSet.clues, clue],
        coveredIndices: [...clueSet.coveredIndices, ...unknownNeighbors],
        coveredMineCount: clueSet.coveredMineCount + deductionState.missingMineCounts[clue],
      })
    }
  }
  return undefined
}

/** Returns a deduction from the remaining mine count. Precondition: the clues alone determine no cell. */
export function findCountStep(
  deductionState: DeductionState,
  clues: number[],
  position: Position,
): Hint | undefined {
  const { remainingMineCount } = deductionState
  const baseStep = { knownMines: deductionState.findIndicesByState(MINE), safe: [], mines: [] }
  const clueSet = findDisjointClueSet(deductionState, clues)
  if (clueSet) {
    const { coveredMineCount, coveredIndices } = clueSet
    const otherIndices = deductionState
      .findIndicesByState(UNKNOWN)
      .filter((paddedIndex) => !coveredIndices.includes(paddedIndex))
    return {
      ...baseStep,
      reason: {
        kind: 'count',
        method: 'sum',
        remainingMineCount,
        clueCount: clueSet.clues.length,
        coveredMineCount,
        otherCellCount: otherIndices.length,
      },
      clues: clueSet.clues,
      [coveredMineCount === remainingMineCount ? 'safe' : 'mines']: otherIndices,
    }
  }
  const certainIndices = findCertainIndices(deductionState, position)
  const proves = certainIndices.safe.length > 0 ? 'safe' : 'mines'
  if (certainIndices[proves].length === 0) return undefined
  return {
    ...baseStep,
    reason: { kind: 'count', method: 'enumeration', proves, remainingMineCount },
    clues,
    [proves]: certainIndices[proves],
  }
}
