import { isRuleBasedPlayer } from '../player-config'
import { countPoints, getPointSettings, type Experiment } from './experiment'

/** The games from `startIndex` (inclusive) to `endIndex` (exclusive) of one sweep point. */
export interface Batch {
  readonly pointIndex: number
  readonly startIndex: number
  readonly endIndex: number
}

/**
 * These limit a batch to tens of milliseconds, which amortizes messaging and keeps progress updates frequent.
 */
const CELLS_PER_BATCH = 200_000
const MAX_GAMES_PER_BATCH = 1000
const SLOW_STRATEGY_FACTOR = 25

/** The batches do not depend on the thread count, so neither does the floating-point rounding of the sums. */
export function* generateBatches(experiment: Experiment): Generator<Batch> {
  const slowdown = experiment.lineup.every(isRuleBasedPlayer) ? 1 : SLOW_STRATEGY_FACTOR
  for (let pointIndex = 0; pointIndex < countPoints(experiment); pointIndex++) {
    const { rowCount, columnCount } = getPointSettings(experiment, pointIndex)
    const batchSize = Math.ceil(
      Math.min(CELLS_PER_BATCH / (rowCount * columnCount), MAX_GAMES_PER_BATCH) / slowdown,
    )
    for (let startIndex = 0; startIndex < experiment.games; startIndex += batchSize) {
      yield { pointIndex, startIndex, endIndex: Math.min(startIndex + batchSize, experiment.games) }
    }
  }
}
