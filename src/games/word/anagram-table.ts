import { Random } from '@/core/random'
import { ALPHABET } from './alphabet'

const NO_ENTRY = -1

/** The key of a multiset of letters is the sum of their random weights, so it is order-independent. */
const LETTER_WEIGHTS = new Int32Array(Math.max(...Array.from(ALPHABET, (letter) => letter.charCodeAt(0))) + 1)
const random = new Random(0)
for (const letter of ALPHABET) LETTER_WEIGHTS[letter.charCodeAt(0)] = random.nextUint32()

const getLetterWeight = (letters: string, letterIndex: number): number =>
  LETTER_WEIGHTS[letters.charCodeAt(letterIndex)]

/**
 * A hash table of words of one length. Each word is indexed by its multiset of letters, and by that multiset
 * minus any one letter. A word that needs the joker is therefore found by the tiles that it uses, whichever
 * letter the joker replaces. Typed arrays are used because the table must be built within one frame.
 */
export class AnagramTable {
  private readonly bucketHeads: Int32Array
  private readonly nextEntries: Int32Array
  private readonly keys: Int32Array
  private readonly entriesPerWord: number

  constructor(private readonly words: readonly string[]) {
    const wordLength = words[0]?.length ?? 0
    this.entriesPerWord = wordLength + 1
    const entryCount = words.length * this.entriesPerWord
    this.bucketHeads = new Int32Array(2 ** (32 - Math.clz32(entryCount))).fill(NO_ENTRY)
    this.nextEntries = new Int32Array(entryCount)
    this.keys = new Int32Array(entryCount)
    words.forEach((word, wordIndex) => this.insertWord(word, wordIndex * this.entriesPerWord))
  }

  /**
   * Returns the words indexed by any subset of `tileCount` of the `tiles`, in list order. Keys can collide,
   * so the caller must verify each word against the rack.
   */
  findCandidates(tiles: string, tileCount: number): string[] {
    const wordIndices: number[] = []
    this.enumerateSubsets(tiles, 0, tileCount, 0, wordIndices)
    return wordIndices.sort((first, second) => first - second).map((wordIndex) => this.words[wordIndex])
  }

  private insertWord(word: string, firstFreeEntry: number): void {
    let fullKey = 0
    for (let letterIndex = 0; letterIndex < word.length; letterIndex++)
      fullKey = (fullKey + getLetterWeight(word, letterIndex)) | 0
    for (let letterIndex = 0; letterIndex <= word.length; letterIndex++) {
      const key = letterIndex < word.length ? (fullKey - getLetterWeight(word, letterIndex)) | 0 : fullKey
      const bucket = key & (this.bucketHeads.length - 1)
      const entry = firstFreeEntry + letterIndex
      this.keys[entry] = key
      this.nextEntries[entry] = this.bucketHeads[bucket]
      this.bucketHeads[bucket] = entry
    }
  }

  private enumerateSubsets(
    tiles: string,
    startIndex: number,
    remainingCount: number,
    key: number,
    wordIndices: number[],
  ): void {
    if (remainingCount === 0) return this.collectMatches(key, wordIndices)
    for (let tileIndex = startIndex; tileIndex + remainingCount <= tiles.length; tileIndex++) {
      this.enumerateSubsets(
        tiles,
        tileIndex + 1,
        remainingCount - 1,
        (key + getLetterWeight(tiles, tileIndex)) | 0,
        wordIndices,
      )
    }
  }

  private collectMatches(key: number, wordIndices: number[]): void {
    const bucket = key & (this.bucketHeads.length - 1)
    for (let entry = this.bucketHeads[bucket]; entry !== NO_ENTRY; entry = this.nextEntries[entry]) {
      if (this.keys[entry] !== key) continue
      const wordIndex = Math.floor(entry / this.entriesPerWord)
      if (!wordIndices.includes(wordIndex)) wordIndices.push(wordIndex)
    }
  }
}
