import * as z from 'zod/mini'
import { ok, err, type Result } from '@/core/result'
import { SCRIPT_LIMITS } from './script'

const userScriptSchema = z.object({
  name: z.string().check(z.minLength(1), z.maxLength(SCRIPT_LIMITS.nameLength)),
  source: z.string().check(z.maxLength(SCRIPT_LIMITS.sourceLength)),
})

export const userScriptsSchema = z.object({ drafts: z.array(userScriptSchema) })

/**
 * Returns `requestedName`, truncated to the length limit, with a suffix such as ` (2)` if it is in
 * `usedNames`.
 */
export function findUniqueName(requestedName: string, usedNames: readonly string[]): string {
  for (let copyNumber = 1; ; copyNumber++) {
    const suffix = copyNumber === 1 ? '' : ` (${copyNumber})`
    const name = requestedName.trim().slice(0, SCRIPT_LIMITS.nameLength - suffix.length) + suffix
    if (!usedNames.includes(name)) return name
  }
}

/** Normalizes the line endings of a file's `text`. Rejects blank, binary or overlong text. */
export function parseScriptSource(text: string): Result<string, 'tooLong' | 'notText'> {
  const source = text.replaceAll(/\r\n?/g, '\n')
  if (source.trim() === '' || source.includes('\0')) return err('notText')
  return source.length > SCRIPT_LIMITS.sourceLength ? err('tooLong') : ok(source)
}
