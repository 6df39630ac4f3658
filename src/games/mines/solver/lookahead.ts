import type { Budget } from './budget'
import { countLayouts } from './probabilities'
import { estimateForcedGuessRisk } from './forced-guess'
import type { Constraints } from './constraints'

/** The minimum ratio of a candidate's safe probability to that of the safest cell. */
const MIN_RELATIVE_SAFETY = 0.85
const MAX_UNCONSTRAINED_CANDIDATE_COUNT = 8
const PROGRESS_BONUS = 0.03
/** The weight of the second-safest cell in `scoreNextMove`, since a good alternative also has value. */
const SECOND_SAFEST_WEIGHT = 0.2
const COST_PER_CELL = 4
const EPSILON = 1e-9

/** Returns the guess that maximizes the probability of surviving both this move and the next. */
export function selectLookaheadCell(
  constraints: Constraints,
  probabilities: Float64Array,
  logLayoutCount: number,
  budget: Budget,
): number {
  const undecidedCells = constraints.getUndecidedCells()
  const nextProbabilities = new Float64Array(probabilities.length)

  function scoreCell(cell: number, lowerBound: number): number {
    const minNumber = constraints.countAdjacentMines(cell)
    const maxNumber = minNumber + constraints.getUndecidedNeighbors(cell).length
    let unexploredProbability = 1 - probabilities[cell]
    let score = 0
    for (let number = minNumber; number <= maxNumber && unexploredProbability > EPSILON; number++) {
      if (
        score + unexploredProbability * (1 + PROGRESS_BONUS) <= lowerBound ||
        !budget.tryConsume(probabilities.length * COST_PER_CELL)
      )
        return 0
      const nextConstraints = constraints.withRevealedCell(cell, number)
      const countResult = nextConstraints && countLayouts(nextConstraints, nextProbabilities, budget)
      if (!countResult?.ok) continue
      const probability = Math.exp(countResult.value - logLayoutCount)
      // A cell that can show only one number yields no information.
      if (probability > 1 - probabilities[cell] - EPSILON) return 0
      unexploredProbability -= probability
      score += probability * scoreNextMove(constraints, undecidedCells, cell, nextProbabilities)
    }
    return score
  }

  const candidates = findCandidates(constraints, undecidedCells, probabilities)
  let bestCell = candidates[0]
  let bestScore = 0
  for (const cell of candidates) {
    if (budget.remaining < 0) break
    const scoreMultiplier = 1 + estimateForcedGuessRisk(constraints, probabilities, cell) / 2
    const score = scoreCell(cell, bestScore / scoreMultiplier) * scoreMultiplier
    if (score <= bestScore + EPSILON) continue
    bestCell = cell
    bestScore = score
  }
  return bestCell
}

/** Scores the safety of the next move. A provably safe cell gets a bonus: it reveals a number at no risk. */
function scoreNextMove(
  constraints: Constraints,
  undecidedCells: number[],
  openedCell: number,
  probabilities: Float64Array,
): number {
  let minProbability = 1
  let secondMinProbability = 1
  for (const cell of undecidedCells) {
    const probability = probabilities[cell]
    if (
      probability >= secondMinProbability ||
      cell === openedCell ||
      !hasUncertainNeighbor(constraints, probabilities, cell)
    )
      continue
    secondMinProbability = Math.max(minProbability, probability)
    minProbability = Math.min(minProbability, probability)
  }
  if (minProbability === 1) return 1 + PROGRESS_BONUS
  return (
    1 -
    (minProbability + SECOND_SAFEST_WEIGHT * (secondMinProbability - minProbability)) +
    (minProbability === 0 ? PROGRESS_BONUS : 0)
  )
}

/** Opening a cell yields information only if a neighbor's probability is strictly between 0 and 1. */
function hasUncertainNeighbor(
  { adjacency }: Constraints,
  probabilities: Float64Array,
  cell: number,
): boolean {
  return adjacency
    .getOffsets(cell)
    .some((offset) => probabilities[cell + offset] > 0 && probabilities[cell + offset] < 1)
}

/**
 * Returns the cells within `MIN_RELATIVE_SAFETY` of the safest, safest first. Of the cells adjacent to no
 * clue, includes only those with the fewest unconstrained neighbors.
 */
function findCandidates(
  constraints: Constraints,
  undecidedCells: number[],
  probabilities: Float64Array,
): number[] {
  const minProbability = undecidedCells.reduce((minimum, cell) => Math.min(minimum, probabilities[cell]), 1)
  const safestCells = undecidedCells.filter(
    (cell) => 1 - probabilities[cell] >= (1 - minProbability) * MIN_RELATIVE_SAFETY,
  )
  const unconstrainedMask = new Uint8Array(probabilities.length)
  for (const cell of undecidedCells) unconstrainedMask[cell] = 1
  for (let clue = 0; clue < probabilities.length; clue++) {
    if (constraints.undecidedNeighborCounts[clue] > 0)
      for (const cell of constraints.getUndecidedNeighbors(clue)) unconstrainedMask[cell] = 0
  }
  const cellsByNeighborCount: number[][] = []
  for (const cell of safestCells) {
    if (!unconstrainedMask[cell]) continue
    let unconstrainedNeighborCount = 0
    for (const offset of constraints.adjacency.getOffsets(cell))
      unconstrainedNeighborCount += unconstrainedMask[cell + offset]
    cellsByNeighborCount[unconstrainedNeighborCount] ??= []
    cellsByNeighborCount[unconstrainedNeighborCount].push(cell)
  }
  return [
    ...safestCells.filter((cell) => !unconstrainedMask[cell]),
    ...cellsByNeighborCount.flat().slice(0, MAX_UNCONSTRAINED_CANDIDATE_COUNT),
  ].sort((first, second) => probabilities[first] - probabilities[second])
}
