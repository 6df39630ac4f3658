import { Random } from '@/core/random'
import type { IntegerRange } from '@/core/integer'
import type { PlayerConfigs } from '../player-config'
import { PLAYER_LABELS, type Settings } from '../settings'

export const GAME_COUNT_RANGE: IntegerRange = { min: 1, max: 100_000_000 }
export const MAX_SWEEP_VALUE_COUNT = 50

export interface Sweep {
  readonly key: keyof Settings
  readonly values: readonly number[]
}

export interface Experiment {
  readonly settings: Settings
  /** The entrants, in their player order in the first game. */
  readonly lineup: PlayerConfigs
  /** The number of games per sweep point. */
  readonly games: number
  readonly seed: number
  /** Whether each entrant advances to the next player index after each game. */
  readonly rotate: boolean
  readonly sweep?: Sweep
}

/** Returns the number of sweep points: one per sweep value, or 1 if there is no sweep. */
export const countPoints = ({ sweep }: Experiment): number => sweep?.values.length ?? 1

export const countGames = (experiment: Experiment): number => countPoints(experiment) * experiment.games

/**
 * Returns the values from `first` towards `last` in either direction, or undefined if there are more than
 * `MAX_SWEEP_VALUE_COUNT`.
 */
export function generateSweepValues(first: number, last: number, step: number): number[] | undefined {
  const length = Math.floor(Math.abs(last - first) / step) + 1
  if (length > MAX_SWEEP_VALUE_COUNT) return undefined
  return Array.from({ length }, (_, index) => first + index * step * Math.sign(last - first))
}

/** Returns the settings of sweep point `pointIndex`. A swept cost applies to all four players. */
export function getPointSettings({ settings, sweep }: Experiment, pointIndex: number): Settings {
  if (!sweep) return settings
  const value = sweep.values[pointIndex]
  return {
    ...settings,
    [sweep.key]: Array.isArray(settings[sweep.key]) ? PLAYER_LABELS.map(() => value) : value,
  }
}

/**
 * Returns a function that maps a game index to its board seed, which is the same at every sweep point. Seeds
 * are consecutive from a hash of `seed`, so none repeats and adjacent experiment seeds share no boards.
 */
export function createSeedMapper({ seed }: Experiment): (gameIndex: number) => number {
  const firstSeed = new Random(seed).nextUint32()
  return (gameIndex) => (firstSeed + gameIndex) >>> 0
}

export const getEntrantPlayerIndex = (
  { rotate }: Experiment,
  entrantIndex: number,
  gameIndex: number,
): number => (rotate ? (entrantIndex + gameIndex) % PLAYER_LABELS.length : entrantIndex)

export function getGamePlayerConfigs(experiment: Experiment, gameIndex: number): PlayerConfigs {
  const playerConfigs = [...experiment.lineup]
  experiment.lineup.forEach(
    (playerConfig, entrantIndex) =>
      (playerConfigs[getEntrantPlayerIndex(experiment, entrantIndex, gameIndex)] = playerConfig),
  )
  return playerConfigs
}

/** Returns the parameters that reproduce one game. `index` is 0-based and runs across all sweep points. */
export function getGameParameters(experiment: Experiment, index: number) {
  const gameIndex = index % experiment.games
  return {
    settings: getPointSettings(experiment, Math.floor(index / experiment.games)),
    lineup: getGamePlayerConfigs(experiment, gameIndex),
    seed: createSeedMapper(experiment)(gameIndex),
  }
}
