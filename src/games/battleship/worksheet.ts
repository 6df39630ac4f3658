import { Random } from '@/core/random'
import type { WorksheetGenerator } from '@/core/worksheet'
import { generateComputerFleet } from './computer'
import { mapCellsToShips } from './fleet'

/** For each cell, the index of the computer's ship on it, or −1. */
export type WorksheetContent = Int8Array

const OPPONENT_LEVELS = { easy: 'easy', medium: 'medium', hard: 'expert' } as const

export const generateWorksheet: WorksheetGenerator<WorksheetContent> = (level, seed) => {
  const settings = { level: OPPONENT_LEVELS[level], announceSunk: true }
  return { settings, content: mapCellsToShips(generateComputerFleet(settings.level, new Random(seed))) }
}
