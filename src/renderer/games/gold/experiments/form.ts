import { cloneFnJSON } from '@vueuse/core'
import type * as z from 'zod/mini'
import { generateSweepValues, type Experiment } from '@/games/gold/experiments/experiment'
import type { savedExperimentSchema } from '@/games/gold/experiments/saved-results'
import { DEFAULT_PLAYER_CONFIGS } from '@/games/gold/player-config'
import { DEFAULT_SETTINGS, type Settings } from '@/games/gold/settings'

export type ExperimentForm = z.infer<typeof savedExperimentSchema>['form']
type SweepForm = NonNullable<ExperimentForm['sweep']>

export const createDefaultForm = (): ExperimentForm => ({
  settings: DEFAULT_SETTINGS,
  lineup: DEFAULT_PLAYER_CONFIGS,
  games: 2000,
  rotate: false,
  keepSeed: false,
  seed: 1,
})

/** For each setting, a range around its default over which the results vary. */
export const SUGGESTED_SWEEPS: Record<keyof Settings, Omit<SweepForm, 'key'>> = {
  rowCount: { first: 5, last: 40, step: 5 },
  columnCount: { first: 5, last: 40, step: 5 },
  goldPercent: { first: 10, last: 90, step: 10 },
  hiddenPercent: { first: 0, last: 90, step: 10 },
  startGold: { first: 50, last: 500, step: 50 },
  stepsPerMove: { first: 1, last: 10, step: 1 },
  reveals: { first: 0, last: 8, step: 1 },
  moveCost: { first: 0, last: 10, step: 1 },
  targetCost: { first: 0, last: 20, step: 2 },
}

export const getSweepValues = ({ first, last, step }: SweepForm) => generateSweepValues(first, last, step)

/**
 * Returns undefined if the sweep has too many values. The result is a deep copy, because Vue proxies cannot
 * be sent to a worker.
 */
export function createExperiment({
  settings,
  lineup,
  games,
  rotate,
  seed,
  sweep,
}: ExperimentForm): Experiment | undefined {
  const values = sweep ? getSweepValues(sweep) : []
  if (!values) return undefined
  return cloneFnJSON({ settings, lineup, games, rotate, seed, sweep: sweep && { key: sweep.key, values } })
}
