export const ALPHABET = 'abcçdefgğhıijklmnoöprsştuüvyz'
export const VOWELS = 'aeıioöuü'

const ALPHABET_PATTERN = new RegExp(`^[${ALPHABET}]+$`)
const BASE_LETTER_BY_CIRCUMFLEX: Record<string, string> = { â: 'a', î: 'i', û: 'u' }

export const isSpelledInAlphabet = (text: string): boolean => ALPHABET_PATTERN.test(text)

export const removeCircumflexes = (text: string): string =>
  text.replace(/[âîû]/g, (letter) => BASE_LETTER_BY_CIRCUMFLEX[letter])

export const toUpperTurkish = (text: string): string => text.replaceAll('i', 'İ').toUpperCase()

/** Converts `input` to the dictionary's spelling: trimmed, Turkish lowercase, without circumflexes. */
export function normalizeWord(input: string): string {
  const lowercase = input.trim().normalize('NFC').replaceAll('I', 'ı').replaceAll('İ', 'i').toLowerCase()
  // Lowercasing İ with English rules leaves a combining dot (U+0307) after the i.
  return removeCircumflexes(lowercase.replaceAll('i\u0307', 'i'))
}

export function compareAlphabetically(first: string, second: string): number {
  const commonLength = Math.min(first.length, second.length)
  for (let index = 0; index < commonLength; index++) {
    if (first[index] !== second[index])
      return ALPHABET.indexOf(first[index]) - ALPHABET.indexOf(second[index])
  }
  return first.length - second.length
}
