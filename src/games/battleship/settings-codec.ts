import type { SettingsCodec } from '@/core/settings-codec'
import type { Settings } from './computer'
import { LEVELS } from './opponent'

export type ShareableSettings = Omit<Settings, 'seed'>

/** Encodes `level` and `announceSunk`: with the seed, the settings that `generateVersusComputer` needs. */
export const BATTLESHIP_SETTINGS_CODEC: SettingsCodec<ShareableSettings> = {
  ranges: [
    { min: 0, max: 7 },
    { min: 0, max: 1 },
  ],
  // prettier-ignore
  presets: [[1, 1], [0, 1], [2, 1], [1, 0], [0, 0], [2, 0]],
  toNumbers: ({ level, announceSunk }) => [LEVELS.indexOf(level), Number(announceSunk)],
  fromNumbers: ([levelIndex, announceSunkFlag]) =>
    LEVELS[levelIndex] && { level: LEVELS[levelIndex], announceSunk: announceSunkFlag === 1 },
}
