import { formatCsvLines, type CsvRow } from '@/formats/csv'
import { Random } from '@/core/random'
import { generateBoard } from '../board'
import { generateBatches, type Batch } from '../experiments/batch'
import {
  createSeedMapper,
  getGamePlayerConfigs,
  getEntrantPlayerIndex,
  getPointSettings,
  type Experiment,
} from '../experiments/experiment'
import { createGameRow } from '../experiments/tables'
import {
  addGame,
  mergeAccumulators,
  createAccumulators,
  computeExperimentResults,
  type ExperimentResults,
  type StatsAccumulator,
} from '../experiments/stats-accumulator'
import { playUnrecordedGame } from './strategies'
import type { WorkerPool } from '@/workers/worker-pool'

export const experimentJobs = {
  async playBatch(experiment: Experiment, { pointIndex, startIndex, endIndex }: Batch, includeRows: boolean) {
    const settings = getPointSettings(experiment, pointIndex)
    const getBoardSeed = createSeedMapper(experiment)
    const accumulators = createAccumulators()
    const rows: CsvRow[] = []
    for (let gameIndex = startIndex; gameIndex < endIndex; gameIndex++) {
      const index = pointIndex * experiment.games + gameIndex
      const board = generateBoard(settings, new Random(getBoardSeed(gameIndex)))
      const finishedGame = await playUnrecordedGame(
        board,
        settings,
        getGamePlayerConfigs(experiment, gameIndex),
      )
      accumulators.forEach((accumulator, entrantIndex) =>
        addGame(accumulator, index, finishedGame, getEntrantPlayerIndex(experiment, entrantIndex, gameIndex)),
      )
      if (includeRows)
        rows.push(createGameRow(experiment, index, getBoardSeed(gameIndex), finishedGame.result))
    }
    return { accumulators, lines: formatCsvLines(rows) }
  },
}

export type ExperimentJobs = typeof experimentJobs

interface ExperimentOptions {
  signal?: AbortSignal
  /** `getResults` returns the statistics of the games played so far. */
  onProgress?(playedCount: number, getResults: () => ExperimentResults): void
  /** Receives one CSV line per game, in order. If omitted, no lines are generated. */
  onRows?(lines: string): void | Promise<void>
}

export async function runExperiment(
  pool: Pick<WorkerPool<ExperimentJobs>, 'run'>,
  experiment: Experiment,
  { signal, onProgress, onRows }: ExperimentOptions = {},
): Promise<ExperimentResults> {
  const points: StatsAccumulator[][] = []
  await pool.run(
    {
      batches: generateBatches(experiment),
      runBatch: (worker, batch) => worker.playBatch(experiment, batch, onRows !== undefined),
      async onBatchResult({ accumulators, lines }, { pointIndex, endIndex }) {
        mergeAccumulators((points[pointIndex] ??= createAccumulators()), accumulators)
        onProgress?.(pointIndex * experiment.games + endIndex, () => computeExperimentResults(points))
        await onRows?.(lines)
      },
    },
    signal,
  )
  return computeExperimentResults(points)
}
