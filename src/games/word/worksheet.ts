import type { WorksheetGenerator } from '@/core/worksheet'
import { generateFromSeed } from './settings-codec'
import { findLongestWords, type Answer } from './solver'
import type { WordList } from './word-list'

export type WorksheetContent = { rack: string; plain: Answer[]; withJoker: Answer[] }[]

const RACK_SIZES = { easy: 7, medium: 8, hard: 9 }
const RACK_COUNT = 5
/** A rack is rejected unless it can form a word of at least this length without the joker. */
const MIN_BEST_WORD_LENGTH = 4

/** Returns a generator whose answer keys list only members of `words`. */
export function createWorksheetGenerator(words: WordList): WorksheetGenerator<WorksheetContent> {
  return (level, seed) => {
    const settings = { roundCount: RACK_COUNT, rackSize: RACK_SIZES[level], timeLimitSeconds: 0 }
    const rounds = generateFromSeed({ settings, seed, contest: false }).map(({ rack }) => ({
      rack,
      plain: findLongestWords(words, rack, false),
      withJoker: findLongestWords(words, rack, true).filter(({ jokerAt }) => jokerAt !== null),
    }))
    const hasLongWords = rounds.every(({ plain }) => plain[0]?.word.length >= MIN_BEST_WORD_LENGTH)
    return { settings, content: hasLongWords ? rounds : undefined }
  }
}
