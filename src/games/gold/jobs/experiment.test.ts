import { expect, test } from 'vitest'
import { getGameParameters } from '../experiments/experiment'
import { createBuiltInConfig } from '../player-config'
import { DEFAULT_SETTINGS } from '../settings'
import { goldJobs } from './simulation'
import { experimentJobs, runExperiment } from './experiment'
import { createLocalThreadFactory } from '@/workers/testing/local-thread'
import { WorkerPool } from '@/workers/worker-pool'

const experiment = {
  settings: { ...DEFAULT_SETTINGS, rowCount: 8, columnCount: 9 },
  lineup: ['E', 'A', 'C', 'D'].map(createBuiltInConfig),
  games: 45,
  seed: 5,
  rotate: true,
  sweep: { key: 'moveCost', values: [1, 6] },
}

test('every game of a rotated sweep is reproducible, and the summary matches those games', async () => {
  const { points } = await runExperiment(
    new WorkerPool(createLocalThreadFactory(experimentJobs), 3),
    experiment,
  )
  const goldOfStrategyE = []
  for (let index = 0; index < 90; index++) {
    const { record } = await goldJobs.playGame(getGameParameters(experiment, index))
    const playerIndex = record.lineup.findIndex(({ letter }) => letter === 'E')
    expect(playerIndex).toBe((index % 45) % 4)
    expect(record.settings.moveCost).toEqual(Array(4).fill(index < 45 ? 1 : 6))
    goldOfStrategyE.push(record.result.players[playerIndex].gold)
  }
  for (const [pointIndex, [summary]] of points.entries()) {
    const goldAmounts = goldOfStrategyE.slice(pointIndex * 45, pointIndex * 45 + 45)
    expect(summary.gold.value).toBe(goldAmounts.reduce((sum, gold) => sum + gold) / 45)
    expect(summary.best.index).toBe(pointIndex * 45 + goldAmounts.indexOf(Math.max(...goldAmounts)))
    expect(summary.worst.index).toBe(pointIndex * 45 + goldAmounts.indexOf(Math.min(...goldAmounts)))
  }
  expect(points).toHaveLength(2)
})
