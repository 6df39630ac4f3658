import type { SeededGameConfig, SettingsCodec, Score } from '@/core/settings-codec'
import { Random } from '@/core/random'
import { generateBoard } from './board'
import { DEFAULT_PLAYER_CONFIGS, type PlayerConfigs } from './player-config'
import type { GameRecord } from './record'
import type { Settings } from './settings'

export interface SeededGameSettings extends Settings {
  /** Whether the pupil controls player A. In a contest the pupil does so regardless of this value. */
  readonly pupilPlays?: boolean
}

const SIDE_LENGTH_RANGE = { min: 2, max: 999 }
const PERCENT_RANGE = { min: 0, max: 100 }
const COST_RANGE = { min: 0, max: 999_999 }

const createPresets = (sideLength: number) =>
  [0, 1].map((pupilPlays) => [
    pupilPlays,
    sideLength,
    sideLength,
    20,
    10,
    200,
    3,
    2,
    5,
    5,
    5,
    5,
    5,
    10,
    15,
    20,
  ])

export const GOLD_SETTINGS_CODEC: SettingsCodec<SeededGameSettings> = {
  ranges: [
    ...[{ min: 0, max: 1 }, SIDE_LENGTH_RANGE, SIDE_LENGTH_RANGE, PERCENT_RANGE, PERCENT_RANGE],
    { min: 1, max: 999_999 },
    { min: 1, max: 999 },
    { min: 0, max: 999 },
    ...Array.from({ length: 8 }, () => COST_RANGE),
  ],
  presets: [20, 10, 8, 6, 12, 15].flatMap(createPresets),
  toNumbers: (settings) => [
    Number(settings.pupilPlays ?? false),
    ...[settings.rowCount, settings.columnCount, settings.goldPercent, settings.hiddenPercent],
    ...[settings.startGold, settings.stepsPerMove, settings.reveals],
    ...settings.moveCost,
    ...settings.targetCost,
  ],
  fromNumbers: ([
    pupilPlaysFlag,
    rowCount,
    columnCount,
    goldPercent,
    hiddenPercent,
    startGold,
    stepsPerMove,
    reveals,
    ...costs
  ]) => ({
    ...{ rowCount, columnCount, goldPercent, hiddenPercent, startGold, stepsPerMove, reveals },
    moveCost: costs.slice(0, 4),
    targetCost: costs.slice(4),
    pupilPlays: pupilPlaysFlag === 1,
  }),
}

export function generateFromSeed({
  settings: seededSettings,
  seed,
  contest,
}: SeededGameConfig<SeededGameSettings>) {
  const { pupilPlays, ...settings } = seededSettings
  const playerConfigs: PlayerConfigs =
    pupilPlays || contest ? [{ kind: 'human' }, ...DEFAULT_PLAYER_CONFIGS.slice(1)] : DEFAULT_PLAYER_CONFIGS
  return { settings, lineup: playerConfigs, board: generateBoard(settings, new Random(seed)) }
}

/**
 * Ranks as the rules do: by balance, then by gold collected. An unfinished game scores 0 points, so that a
 * player cannot keep the starting gold by stopping early.
 */
export function computeScore(
  { cellValues, result, waitingPlayerIndex }: GameRecord,
  playerIndex: number,
): Score {
  const { gold, collected } = result.players[playerIndex]
  const totalValue = cellValues.reduce((sum, value) => sum + Math.abs(value), 0)
  return { points: waitingPlayerIndex === undefined ? gold : 0, cost: totalValue - collected }
}
