import { ok, err, type Result } from '@/core/result'
import type { Position } from '../position'
import { Budget } from './budget'
import { findRegions } from './frontier'
import { Constraints, UNDECIDED } from './constraints'
import { propagateOverlaps } from './overlaps'
import { sweepRegion, fillCellProbabilities, type Sweep } from './sweep'
import {
  addLogs,
  toMineProbability,
  convolveAll,
  computeLogBinomial,
  LOG_ZERO,
  scaleProbability,
  splitProbabilities,
  type LayoutCounts,
} from './layout-counts'

export type SolverError = 'impossible' | 'too-hard'

const WORK_LIMIT = 40_000_000
const LARGE_REGION_GROUP_COUNT = 40

/** Returns each cell's mine probability, given the total mine count. It is 0 or 1 only if certain. */
export function computeMineProbabilities(position: Position): Result<Float64Array, SolverError> {
  const constraints = Constraints.fromPosition(position)
  if (!constraints) return err('impossible')
  const probabilities = new Float64Array(position.numbers.length)
  const countResult = countLayouts(constraints, probabilities, new Budget(WORK_LIMIT))
  return countResult.ok ? ok(probabilities) : countResult
}

/** Returns the natural logarithm of the number of consistent layouts, and fills `probabilities`. */
export function countLayouts(
  constraints: Constraints,
  probabilities: Float64Array,
  budget: Budget,
): Result<number, SolverError> {
  let regions = findRegions(constraints)
  if (regions.some((region) => region.length > LARGE_REGION_GROUP_COUNT)) {
    if (!propagateOverlaps(constraints)) return err('impossible')
    regions = findRegions(constraints)
  }
  const { remainingMineCount, cellStates } = constraints
  if (remainingMineCount < 0 || remainingMineCount > constraints.undecidedCount) return err('impossible')
  const sweeps: Sweep[] = []
  const regionCounts: LayoutCounts[] = []
  let unconstrainedCount = constraints.undecidedCount
  for (const region of regions) {
    const sweep = sweepRegion(region, budget)
    if (typeof sweep === 'string') return err(sweep)
    sweeps.push(sweep)
    regionCounts.push(sweep.layoutCounts)
    for (const { cells } of region) unconstrainedCount -= cells.length
  }
  const frontierCounts = convolveAll(regionCounts, budget)
  if (!frontierCounts) return err('too-hard')
  const boardTotals = addUnconstrainedCells(frontierCounts, unconstrainedCount, remainingMineCount)
  if (!boardTotals) return err('impossible')

  const { unconstrainedProbability } = boardTotals
  for (let cell = 0; cell < cellStates.length; cell++) {
    probabilities[cell] = cellStates[cell] === UNDECIDED ? unconstrainedProbability : cellStates[cell]
  }
  const regionProbabilities: number[][] = []
  splitProbabilities(frontierCounts, boardTotals.mineCountProbabilities, regionProbabilities)
  sweeps.forEach((sweep, index) => fillCellProbabilities(sweep, regionProbabilities[index], probabilities))
  return ok(boardTotals.logLayoutCount)
}

/** Distributes the mines that are not on the frontier over the cells that are adjacent to no clue. */
function addUnconstrainedCells(
  { minMineCount, logCounts }: LayoutCounts,
  unconstrainedCount: number,
  remainingMineCount: number,
) {
  const mineCountProbabilities = logCounts.map(
    (logCount, extraMineCount) =>
      logCount + computeLogBinomial(unconstrainedCount, remainingMineCount - minMineCount - extraMineCount),
  )
  const logLayoutCount = mineCountProbabilities.reduce(addLogs, LOG_ZERO)
  if (logLayoutCount === LOG_ZERO) return undefined
  let mineWeight = 0
  let safeWeight = 0
  for (let extraMineCount = 0; extraMineCount < mineCountProbabilities.length; extraMineCount++) {
    const probability =
      mineCountProbabilities[extraMineCount] === LOG_ZERO
        ? 0
        : scaleProbability(1, mineCountProbabilities[extraMineCount] - logLayoutCount)
    const unconstrainedMineCount = remainingMineCount - minMineCount - extraMineCount
    mineCountProbabilities[extraMineCount] = probability
    mineWeight += probability * unconstrainedMineCount
    safeWeight += probability * (unconstrainedCount - unconstrainedMineCount)
  }
  return {
    logLayoutCount,
    mineCountProbabilities,
    unconstrainedProbability: toMineProbability(mineWeight, safeWeight),
  }
}
