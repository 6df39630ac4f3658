import { VOWELS } from '@/games/word/alphabet'
import { toInfinitive, getLastVowel } from '@/games/word/near-miss-endings'

const NARROW_VOWELS: Record<string, string> = {
  a: 'ı',
  ı: 'ı',
  e: 'i',
  i: 'i',
  o: 'u',
  u: 'u',
  ö: 'ü',
  ü: 'ü',
}

/** Returns the stem if `word` has the form of an infinitive, otherwise `undefined`. */
export function getVerbStem(word: string): string | undefined {
  const stem = word.slice(0, -3)
  return stem.length >= 2 && toInfinitive(stem) === word ? stem : undefined
}

/** Returns the passive and causative infinitives and the -(y)Iş noun of `stem`. Not all are real words. */
export function deriveVerbForms(stem: string): string[] {
  const vowel = NARROW_VOWELS[getLastVowel(stem)]
  const lastLetter = stem[stem.length - 1]
  if (VOWELS.includes(lastLetter))
    return [toInfinitive(`${stem}n`), toInfinitive(`${stem}t`), `${stem}y${vowel}ş`]
  const passive = stem + vowel + (lastLetter === 'l' ? 'n' : 'l')
  const takesShortCausative =
    'lr'.includes(lastLetter) && [...stem].filter((letter) => VOWELS.includes(letter)).length > 1
  const causative = takesShortCausative
    ? `${stem}t`
    : `${stem}${'çfhkpsşt'.includes(lastLetter) ? 't' : 'd'}${vowel}r`
  return [toInfinitive(passive), toInfinitive(causative), `${stem}${vowel}ş`]
}
