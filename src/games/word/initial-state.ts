import { Random } from '@/core/random'
import { VOWELS } from './alphabet'

/** The rack size of the TV show. */
export const DEFAULT_RACK_SIZE = 7
export const RACK_SIZES = [DEFAULT_RACK_SIZE, 8, 9]
export const RACK_SIZE_RANGE = { min: DEFAULT_RACK_SIZE, max: Math.max(...RACK_SIZES) }
/** The maximum rack size plus the joker. */
export const MAX_WORD_LENGTH = RACK_SIZE_RANGE.max + 1
export const ROUND_COUNT_RANGE = { min: 1, max: 20 }
export const DEFAULT_ROUND_COUNT = 5

export const LETTER_KINDS = ['vowel', 'consonant'] as const
export type LetterKind = (typeof LETTER_KINDS)[number]

/** For each rack index of one round, the letter drawn if the player picks a vowel or a consonant. */
export type LetterChoices = Readonly<Record<LetterKind, string>>
/** A rack that is drawn all at once. `hidden` is the vocabulary word that it was generated from, if any. */
export interface FixedRack {
  readonly rack: string
  readonly hidden?: string
}
export type InitialState = readonly (LetterChoices | FixedRack)[]

export const getRackSize = (initialState: InitialState): number =>
  ('rack' in initialState[0] ? initialState[0].rack : initialState[0].vowel).length

/** Occurrences per 1,000 letters of Turkish headwords. Changing a value changes the output of every seed. */
// prettier-ignore
const LETTER_FREQUENCIES = {
  a: 126, b: 20, c: 17, ç: 16, d: 22, e: 84, f: 12, g: 13, ğ: 6, h: 15, ı: 41, i: 75, j: 2, k: 71, l: 63,
  m: 50, n: 46, o: 26, ö: 8, p: 16, r: 55, s: 40, ş: 17, t: 51, u: 31, ü: 22, v: 12, y: 22, z: 23,
}

function createLetterPool(kind: LetterKind): string {
  return Object.entries(LETTER_FREQUENCIES)
    .filter(([letter]) => VOWELS.includes(letter) === (kind === 'vowel'))
    .map(([letter, frequency]) => letter.repeat(frequency))
    .join('')
}

export function generateLetterChoices(
  roundCount: number,
  seed: number,
  rackSize = DEFAULT_RACK_SIZE,
): LetterChoices[] {
  const random = new Random(seed)
  const drawRack = (letterPool: string) =>
    Array.from({ length: rackSize }, () => random.pickItem(letterPool)).join('')
  return Array.from({ length: roundCount }, () => ({
    vowel: drawRack(createLetterPool('vowel')),
    consonant: drawRack(createLetterPool('consonant')),
  }))
}

const MIN_VOWEL_COUNT = 3
const MAX_COPIES_PER_LETTER = 2

/**
 * Extends `initialLetters` to `rackSize` letters, about 40% of them vowels, and shuffles the result.
 * Never adds a letter that already occurs `MAX_COPIES_PER_LETTER` times.
 */
function fillRack(initialLetters: string, rackSize: number, random: Random): string {
  const tiles = [...initialLetters]
  const targetVowelCount = MIN_VOWEL_COUNT + random.nextInt(Math.floor(rackSize / 2) - MIN_VOWEL_COUNT + 1)
  while (tiles.length < rackSize) {
    const vowelCount = tiles.filter((tile) => VOWELS.includes(tile)).length
    const letter = random.pickItem(createLetterPool(vowelCount < targetVowelCount ? 'vowel' : 'consonant'))
    if (tiles.filter((tile) => tile === letter).length < MAX_COPIES_PER_LETTER) tiles.push(letter)
  }
  return random.shuffle(tiles).join('')
}

/** Generates complete racks from `seed` alone. Share codes depend on the output, so it must never change. */
export function generateRacks(roundCount: number, seed: number, rackSize = DEFAULT_RACK_SIZE): string[] {
  return Array.from({ length: roundCount }, (_, roundIndex) =>
    fillRack('', rackSize, new Random(seed, roundIndex)),
  )
}

/**
 * Generates racks that each contain one of `words`, which must have at most `rackSize` letters.
 * A word repeats only after all have been used.
 */
export function generateRacksWithHiddenWords(
  words: readonly string[],
  roundCount: number,
  random: Random,
  rackSize: number,
): InitialState {
  return Array.from({ length: roundCount }, (_, roundIndex) => {
    const hiddenWord = words[roundIndex % words.length]
    let rack = fillRack(hiddenWord, rackSize, random)
    while (rack.includes(hiddenWord) && new Set(hiddenWord).size > 1)
      rack = fillRack(hiddenWord, rackSize, random)
    return { rack, hidden: hiddenWord }
  })
}
