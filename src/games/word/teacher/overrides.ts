import * as z from 'zod/mini'
import { ok, err, type Result } from '@/core/result'
import { ALPHABET, isSpelledInAlphabet, normalizeWord } from '../alphabet'
import { MAX_WORD_LENGTH } from '../initial-state'
import { MIN_WORD_LENGTH } from '../scoring'

export const MAX_LIST_COUNT = 20
export const MAX_LIST_NAME_LENGTH = 80

/** Both uses add the list's words to the dictionary. Racks also hide words of the one 'vocabulary' list. */
export const LIST_USES = ['dictionary', 'vocabulary'] as const
export type ListUse = (typeof LIST_USES)[number]

export type WordParseError = 'not-letters' | 'several-words' | 'too-short' | 'too-long'

/** Validates a word entered by the teacher and returns it in the dictionary's spelling. */
export function parseWord(input: string): Result<string, WordParseError> {
  const word = isSpelledInAlphabet(input) ? input : normalizeWord(input)
  if (word !== '' && !isSpelledInAlphabet(word)) {
    return err(isSpelledInAlphabet(word.replace(/\s/g, '')) ? 'several-words' : 'not-letters')
  }
  if (word.length < MIN_WORD_LENGTH) return err('too-short')
  return word.length > MAX_WORD_LENGTH ? err('too-long') : ok(word)
}

const wordsSchema = z.array(
  z.string().check(z.regex(new RegExp(`^[${ALPHABET}]{${MIN_WORD_LENGTH},${MAX_WORD_LENGTH}}$`))),
)

export const overridesSchema = z.object({ accepted: wordsSchema, blocked: wordsSchema })
export type WordOverrides = z.infer<typeof overridesSchema>

/** Checks that each word in `group` has `length` letters. A regex search avoids splitting a long list. */
function isValidPackedGroup(group: string, length: number): boolean {
  const invalidWordPattern = new RegExp(`(?:^| )(?![${ALPHABET}]{${length}}(?: |$))`)
  return group === '' || (length >= MIN_WORD_LENGTH && !invalidWordPattern.test(group))
}

const listSchema = z.object({
  name: z.string().check(z.maxLength(MAX_LIST_NAME_LENGTH)),
  use: z.enum(LIST_USES),
  words: z.array(z.string()).check(
    z.maxLength(MAX_WORD_LENGTH + 1),
    z.refine((groups) => groups.every(isValidPackedGroup)),
  ),
})
export type TeacherList = z.infer<typeof listSchema>

export const listsSchema = z.object({ lists: z.array(listSchema).check(z.maxLength(MAX_LIST_COUNT)) })
