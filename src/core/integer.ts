import { ok, err, type Result } from './result'

export interface IntegerRange {
  readonly min: number
  readonly max: number
}

export interface IntegerParseError extends IntegerRange {
  readonly kind: 'empty' | 'not-integer' | 'too-small' | 'too-large'
}

/** Parses user input as an integer from `min` to `max`. Shared by forms, text games and CLI options. */
export function parseInteger(text: string, { min, max }: IntegerRange): Result<number, IntegerParseError> {
  const trimmed = text.trim()
  if (trimmed === '') return err({ kind: 'empty', min, max })
  if (!/^[+-]?\d+$/.test(trimmed)) return err({ kind: 'not-integer', min, max })
  const value = Number(trimmed) || 0 // "-0" is 0
  if (value < min) return err({ kind: 'too-small', min, max })
  if (value > max) return err({ kind: 'too-large', min, max })
  return ok(value)
}
