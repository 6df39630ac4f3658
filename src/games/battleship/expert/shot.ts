import type { Random } from '@/core/random'
import { CELLS, PARITY_BY_CELL } from '../fleet'
import { DISTINCT_LENGTHS, reduceProblem, type ReducedProblem } from '../heat-map/reduced-problem'
import type { TargetView } from '../fleet-board'
import { estimateProbabilities, type EstimatedProbabilities } from './estimate'

// The weights were tuned by simulation.
/** The approximate sum of the probabilities of a placement's cells on an empty board. */
const TYPICAL_PROBABILITY_SUM = 0.6
const SINGLE_HIT_WEIGHT = 3
const PARITY_WEIGHT = 1.12
/** Symmetric cells differ only by rounding error, and must count as tied. */
const TIE_RATIO = 1 - 1e-9

const DESTROYER_LENGTH_INDEX = DISTINCT_LENGTHS.indexOf(2)

/**
 * Scores cells by probability, favoring short and low-probability placements, which later shots are unlikely
 * to hit incidentally. A single hit is followed up at once; the ends of a longer run can often wait.
 */
function scoreCells(
  { candidates, uncoveredHits }: ReducedProblem,
  estimate: EstimatedProbabilities,
): Float64Array {
  const scores = new Float64Array(CELLS.length)
  for (const { id, cells } of candidates) {
    if (estimate.placements[id] === 0) continue
    let hitCount = 0
    let probabilitySum = 0
    for (const cell of cells) {
      if (uncoveredHits.includes(cell)) hitCount++
      probabilitySum += estimate.cells[cell]
    }
    const weight =
      hitCount === 0
        ? Math.sqrt(TYPICAL_PROBABILITY_SUM / probabilitySum)
        : hitCount === 1
          ? SINGLE_HIT_WEIGHT
          : 1
    for (const cell of cells) scores[cell] += estimate.placements[id] * weight
  }
  return scores
}

/** Returns the parity with fewer cells that could hold the destroyer, or `null` on a tie. */
function selectSearchParity(
  { candidates }: ReducedProblem,
  candidateCells: readonly number[],
): number | null {
  const canHoldDestroyer = new Uint8Array(CELLS.length)
  for (const { lengthIndex, cells } of candidates)
    if (lengthIndex === DESTROYER_LENGTH_INDEX) for (const cell of cells) canHoldDestroyer[cell] = 1
  const cellCounts = [0, 0]
  for (const cell of candidateCells) cellCounts[PARITY_BY_CELL[cell]] += canHoldDestroyer[cell]
  return cellCounts[0] === cellCounts[1] ? null : cellCounts.indexOf(Math.min(...cellCounts))
}

/** Returns the best-scoring cells: empty if all ships are sunk, `null` if `view` is found inconsistent. */
export function findBestCells(view: TargetView): number[] | null {
  const problem = reduceProblem(view)
  const estimate = estimateProbabilities(problem)
  if (!estimate) return null
  const isUnshot = (cell: number) => view.getMark(cell) === 'unknown'
  const certainCells = problem.fixedShips.flatMap(({ cells }) => cells.filter(isUnshot))
  if (certainCells.length > 0) return certainCells
  const candidateCells = CELLS.filter((cell) => isUnshot(cell) && estimate.cells[cell] > 0)
  const scores = scoreCells(problem, estimate)
  const parity = selectSearchParity(problem, candidateCells)
  for (const cell of candidateCells) if (PARITY_BY_CELL[cell] === parity) scores[cell] *= PARITY_WEIGHT
  const bestScore = Math.max(...candidateCells.map((cell) => scores[cell]))
  return candidateCells.filter((cell) => scores[cell] >= bestScore * TIE_RATIO)
}

export function chooseExpertShot(view: TargetView, random: Random): number {
  const cells = findBestCells(view)
  if (!cells?.length)
    throw new RangeError(`view must have a ship left to find, got best cells ${JSON.stringify(cells)}`)
  return random.pickItem(cells)
}
