import type { Result } from './result'

/** A failed file operation. The `common.fileError` message formats its `path` and `code`. */
export interface FileError {
  readonly path: string
  readonly code: string
}

export type FileResult<Value> = Result<Value, FileError>
