export const WORKSHEET_LEVELS = ['easy', 'medium', 'hard'] as const
export type WorksheetLevel = (typeof WORKSHEET_LEVELS)[number]

/**
 * Returns the share code's `settings`, which depend only on `level`, and the printed `content`.
 * `content` is `undefined` if `seed` is unsuitable.
 */
export type WorksheetGenerator<Content = unknown> = (
  level: WorksheetLevel,
  seed: number,
) => { settings: unknown; content: Content | undefined }
