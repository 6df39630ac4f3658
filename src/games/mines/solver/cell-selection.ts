import { CLOSED, type Position } from '../position'
import { Budget } from './budget'
import { countLayouts } from './probabilities'
import { findForcedGuess } from './forced-guess'
import { selectEndgameCell } from './endgame'
import { Constraints, MINE, UNDECIDED } from './constraints'
import { selectLookaheadCell } from './lookahead'

const LOOKAHEAD_WORK_LIMIT = 8_000_000
const ENDGAME_WORK_LIMIT = 10_000_000
const MAX_ENDGAME_LAYOUT_COUNT = 5000
const MAX_ENDGAME_CELL_COUNT = 100

/**
 * Returns the closed cell to open next, or −1 if only mines are closed.
 * `probabilities` is the result of `computeMineProbabilities` for `position`.
 */
export function selectBestCell(position: Position, probabilities: Float64Array): number {
  const { numbers } = position
  let safestCell = -1
  for (let cell = 0, minProbability = 1; cell < numbers.length && minProbability > 0; cell++) {
    if (numbers[cell] !== CLOSED || probabilities[cell] >= minProbability) continue
    safestCell = cell
    minProbability = probabilities[cell]
  }
  // If no cell is open, `safestCell` is cell 0: a corner, which is the most likely to show a 0.
  if (safestCell < 0 || probabilities[safestCell] === 0 || numbers.every((number) => number === CLOSED))
    return safestCell
  return selectBestGuess(position, probabilities) ?? safestCell
}

function selectBestGuess(position: Position, probabilities: Float64Array): number | undefined {
  const constraints = Constraints.fromPosition(position)
  if (!constraints) return undefined
  for (let cell = 0; cell < probabilities.length; cell++) {
    if (probabilities[cell] === 1 && constraints.cellStates[cell] === UNDECIDED)
      constraints.assignCell(cell, MINE)
  }
  const forcedGuess = findForcedGuess(constraints)
  if (forcedGuess !== undefined) return forcedGuess
  const budget = new Budget(LOOKAHEAD_WORK_LIMIT)
  const countResult = countLayouts(constraints, new Float64Array(probabilities.length), budget)
  if (!countResult.ok) return undefined
  const layoutCount = Math.round(Math.exp(countResult.value))
  const isEndgame =
    layoutCount <= MAX_ENDGAME_LAYOUT_COUNT && constraints.undecidedCount <= MAX_ENDGAME_CELL_COUNT
  const endgameCell = isEndgame
    ? selectEndgameCell(constraints, layoutCount, new Budget(ENDGAME_WORK_LIMIT))
    : undefined
  return endgameCell ?? selectLookaheadCell(constraints, probabilities, countResult.value, budget)
}
