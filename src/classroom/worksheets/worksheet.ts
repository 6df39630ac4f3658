import type { SeededGameConfig } from '@/core/settings-codec'
import type { WorksheetLevel } from '@/core/worksheet'

/** The maximum allows one worksheet per pupil of a full class. */
export const WORKSHEET_COUNT_RANGE = { min: 1, max: 40 }

export interface WorksheetRequest {
  readonly game: string
  readonly level: WorksheetLevel
  readonly count: number
  readonly seed: number
}

export interface GeneratedWorksheet {
  /** One-based. Matches the worksheet to its answer key. */
  readonly number: number
  /** Generates the same game in the app. */
  readonly config: SeededGameConfig
  /** The questions and answers, in a form that only the game's own components read. */
  readonly content: unknown
}

export interface Worksheet extends GeneratedWorksheet {
  /** The share code of `config`. */
  readonly code: string
}
