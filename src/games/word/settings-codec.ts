import type { SeededGameConfig, SettingsCodec } from '@/core/settings-codec'
import { generateRacks, type FixedRack } from './initial-state'
import { TIME_LIMITS } from './save-schema'

export interface Settings {
  roundCount: number
  rackSize: number
  timeLimitSeconds: number
}

export const WORD_SETTINGS_CODEC: SettingsCodec<Settings> = {
  ranges: [
    { min: 1, max: 20 },
    { min: 7, max: 9 },
    { min: 0, max: 255 },
  ],
  // prettier-ignore
  presets: [
    [5, 7, 0], [5, 7, 30], [5, 7, 60], [5, 7, 90], [5, 7, 120], [5, 8, 0], [5, 8, 60], [5, 9, 0], [5, 9, 60],
    [3, 7, 0], [3, 7, 60], [10, 7, 0], [10, 7, 60], [1, 7, 0],
  ],
  toNumbers: ({ roundCount, rackSize, timeLimitSeconds }) => [roundCount, rackSize, timeLimitSeconds],
  fromNumbers: ([roundCount, rackSize, timeLimitSeconds]) =>
    TIME_LIMITS.some((limit) => limit === timeLimitSeconds)
      ? { roundCount, rackSize, timeLimitSeconds }
      : undefined,
}

export const generateFromSeed = ({ settings, seed }: SeededGameConfig<Settings>): FixedRack[] =>
  generateRacks(settings.roundCount, seed, settings.rackSize).map((rack) => ({ rack }))
