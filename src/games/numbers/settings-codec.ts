import type { SettingsCodec } from '@/core/settings-codec'
import { DIFFICULTIES, type Settings } from './initial-state'
import { settingsSchema } from './save-schema'

/** Encodes `roundCount`, `difficulty` and `timeLimitSeconds`. `generatePuzzles` takes these settings and the seed. */
export const NUMBERS_SETTINGS_CODEC: SettingsCodec<Settings> = {
  ranges: [
    { min: 1, max: 20 },
    { min: 0, max: 7 },
    { min: 0, max: 255 },
  ],
  // prettier-ignore
  presets: [
    [5, 1, 0], [5, 0, 0], [5, 2, 0], [5, 3, 0], [5, 1, 60], [5, 0, 60], [5, 2, 60], [5, 1, 90], [5, 1, 120],
    [3, 1, 0], [3, 0, 0], [10, 1, 0], [10, 0, 0], [10, 2, 0],
  ],
  toNumbers: ({ roundCount, difficulty, timeLimitSeconds }) => [
    roundCount,
    DIFFICULTIES.indexOf(difficulty),
    timeLimitSeconds,
  ],
  fromNumbers: ([roundCount, difficultyIndex, timeLimitSeconds]) =>
    settingsSchema.safeParse({ roundCount, difficulty: DIFFICULTIES[difficultyIndex], timeLimitSeconds })
      .data,
}
