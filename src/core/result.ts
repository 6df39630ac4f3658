/** A value or an error. Errors are plain data; their messages are in `locales/`. */
export type Result<Value, ErrorValue> = { ok: true; value: Value } | { ok: false; error: ErrorValue }

export const ok = <Value>(value: Value): Result<Value, never> => ({ ok: true, value })

export const err = <const ErrorValue>(error: ErrorValue): Result<never, ErrorValue> => ({ ok: false, error })
