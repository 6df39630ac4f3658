import { BATTLESHIP_SETTINGS_CODEC } from '@/games/battleship/settings-codec'
import { GOLD_SETTINGS_CODEC } from '@/games/gold/settings-codec'
import { MINES_SETTINGS_CODEC } from '@/games/mines/settings-codec'
import { NUMBERS_SETTINGS_CODEC } from '@/games/numbers/settings-codec'
import { WORD_SETTINGS_CODEC } from '@/games/word/settings-codec'

/** The codecs of the released games, loaded eagerly for tests and benchmarks. */
export const SETTINGS_CODECS = {
  mines: { ...MINES_SETTINGS_CODEC, gameIndex: 0 },
  battleship: { ...BATTLESHIP_SETTINGS_CODEC, gameIndex: 1 },
  gold: { ...GOLD_SETTINGS_CODEC, gameIndex: 2 },
  word: { ...WORD_SETTINGS_CODEC, gameIndex: 3 },
  numbers: { ...NUMBERS_SETTINGS_CODEC, gameIndex: 4 },
}

export type ShareableGameId = keyof typeof SETTINGS_CODECS
export const SHAREABLE_GAME_IDS = Object.keys(SETTINGS_CODECS) as ShareableGameId[]
