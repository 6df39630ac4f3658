import type { Command } from 'commander'
import { SEED_RANGE } from '@/core/random'
import { parseInteger, type IntegerRange } from '@/core/integer'
import type { Messages } from '@/locales'
import { UsageError } from './usage-error'

/** Returns a Commander option parser that accepts an integer in `range`. */
export const createIntegerParser = (t: Messages, flag: string, range: IntegerRange) => (text: string) => {
  const parsed = parseInteger(text, range)
  if (parsed.ok) return parsed.value
  throw new UsageError(`${flag} ${text}: ${t.common.integerError(parsed.error)}`)
}

/** Returns a Commander option parser that accepts one of `choices`, case-insensitively. */
export const createChoiceParser =
  <Choice extends string>(t: Messages, flag: string, choices: readonly Choice[]) =>
  (text: string): Choice => {
    const choice = choices.find((candidate) => candidate.toLowerCase() === text.toLowerCase())
    if (choice) return choice
    throw new UsageError(`${flag} ${text}: ${t.cli.oneOf(choices)}`)
  }

export const getSeed = (command: Command): number =>
  command.optsWithGlobals<{ seed?: number }>().seed ?? Math.floor(Math.random() * (SEED_RANGE.max + 1))

export async function readFileOption(t: Messages, path: string): Promise<string> {
  // Imported lazily: most commands read no file, and start faster without the decoders.
  const { readTextFile } = await import('@/storage/text-file')
  const text = await readTextFile(path)
  if (text.ok) return text.value
  throw new UsageError(t.common.fileError(path, text.error.code))
}
