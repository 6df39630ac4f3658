import type { WorksheetGenerator } from '@/core/worksheet'
import type { Step } from './arithmetic'
import { generatePuzzles } from './initial-state'
import type { Puzzle } from './puzzle'
import { solvePuzzle } from './solver'

export type WorksheetContent = (Puzzle & { steps: readonly Step[] })[]

const TARGET_COUNT = 6

export const generateWorksheet: WorksheetGenerator<WorksheetContent> = (difficulty, seed) => {
  const settings = { roundCount: TARGET_COUNT, difficulty, timeLimitSeconds: 0 }
  const content = generatePuzzles(settings, seed).map((puzzle) => ({
    ...puzzle,
    steps: solvePuzzle(puzzle).steps,
  }))
  return { settings, content }
}
