import type { Component } from 'vue'
import type { GridSize } from '@/core/grid'
import type { Result } from '@/core/result'
import type { Messages } from '@/locales'

/** The default export of `renderer/games/<id>/worksheet/index.ts`. */
export interface WorksheetTemplate {
  /** Receives the sheet's `content` and `level` as props. */
  readonly question: Component
  /** Receives the sheet's `content` as a prop. */
  readonly answer: Component
  /** Rows and columns of answers on one page of the answer key. */
  readonly answerGrid: GridSize
  /** Starts a worker that calls `exposeWorksheetGenerator`. */
  startWorker(): Worker
  /** Loads the structured-cloneable data that the worker needs, or returns an error message formatter. */
  loadInput?(): Promise<Result<unknown, (t: Messages) => string>>
}
