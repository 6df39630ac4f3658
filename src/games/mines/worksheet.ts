import { Random } from '@/core/random'
import type { WorksheetGenerator } from '@/core/worksheet'
import { createAssignmentConfig } from './initial-state'
import { generateMinePuzzle, type MinePuzzle } from './paper-puzzle'
import { DEFAULT_SETTINGS } from './settings'
import { generateFromSeed } from './settings-codec'

/** A puzzle's level depends only on its clues, so `appDifficulty` can be any value with a short code. */
const LEVEL_CONFIGS = {
  easy: { sideLength: 6, worksheetDifficulty: 'single', appDifficulty: 'single' },
  medium: { sideLength: 8, worksheetDifficulty: 'pair', appDifficulty: 'pair' },
  hard: { sideLength: 10, worksheetDifficulty: 'chain', appDifficulty: 'pair' },
} as const

export const generateWorksheet: WorksheetGenerator<MinePuzzle> = (level, seed) => {
  const { sideLength, worksheetDifficulty, appDifficulty } = LEVEL_CONFIGS[level]
  const boardConfig = createAssignmentConfig({ rowCount: sideLength, columnCount: sideLength })
  const settings = { ...DEFAULT_SETTINGS, ...boardConfig, noGuess: true, difficulty: appDifficulty }
  const initialState = generateFromSeed({ settings, seed, contest: false })
  return {
    settings,
    content: initialState && generateMinePuzzle(initialState, worksheetDifficulty, new Random(seed, 1)),
  }
}
