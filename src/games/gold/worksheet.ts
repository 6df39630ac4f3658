import type { WorksheetGenerator } from '@/core/worksheet'
import { DEFAULT_SETTINGS } from './settings'
import { generateFromSeed } from './settings-codec'
import {
  createGoldQuestion,
  hasLostRace,
  hasRevealedTarget,
  hasSkippedNearerGold,
  type GoldQuestion,
} from './worksheet-question'

const LEVEL_CONFIGS = {
  easy: { sideLength: 6, hiddenPercent: 10, predicates: [hasSkippedNearerGold] },
  medium: { sideLength: 8, hiddenPercent: 0, predicates: [hasSkippedNearerGold, hasLostRace] },
  hard: {
    sideLength: 10,
    hiddenPercent: 10,
    predicates: [hasSkippedNearerGold, hasLostRace, hasRevealedTarget],
  },
}

export const generateWorksheet: WorksheetGenerator<GoldQuestion> = (level, seed) => {
  const { sideLength, hiddenPercent, predicates } = LEVEL_CONFIGS[level]
  const settings = { ...DEFAULT_SETTINGS, rowCount: sideLength, columnCount: sideLength, hiddenPercent }
  const question = createGoldQuestion(generateFromSeed({ settings, seed, contest: false }))
  return {
    settings,
    content: question && predicates.every((predicate) => predicate(question)) ? question : undefined,
  }
}
