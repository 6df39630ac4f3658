import type { IntegerRange } from '@/core/integer'

export const PLAYER_LABELS = ['A', 'B', 'C', 'D'] as const

/** One cost per player, A to D. */
export type PlayerCosts = readonly number[]

export interface Settings {
  readonly rowCount: number
  readonly columnCount: number
  readonly goldPercent: number
  readonly hiddenPercent: number
  readonly startGold: number
  readonly stepsPerMove: number
  readonly reveals: number
  readonly moveCost: PlayerCosts
  readonly targetCost: PlayerCosts
}

export const BOARD_KEYS = ['rowCount', 'columnCount', 'goldPercent', 'hiddenPercent'] as const
export const RULE_KEYS = ['startGold', 'stepsPerMove', 'reveals'] as const
export const NUMBER_KEYS = [...BOARD_KEYS, ...RULE_KEYS]
export const COST_KEYS = ['moveCost', 'targetCost'] as const

export const DEFAULT_SETTINGS: Settings = {
  rowCount: 20,
  columnCount: 20,
  goldPercent: 20,
  hiddenPercent: 10,
  startGold: 200,
  stepsPerMove: 3,
  reveals: 2,
  moveCost: [5, 5, 5, 5],
  targetCost: [5, 10, 15, 20],
}

export const SETTING_RANGES: Record<keyof Settings, IntegerRange> = {
  rowCount: { min: 2, max: 999 },
  columnCount: { min: 2, max: 999 },
  goldPercent: { min: 0, max: 100 },
  hiddenPercent: { min: 0, max: 100 },
  startGold: { min: 1, max: 999_999 },
  stepsPerMove: { min: 1, max: 999 },
  reveals: { min: 0, max: 999 },
  moveCost: { min: 0, max: 999_999 },
  targetCost: { min: 0, max: 999_999 },
}
