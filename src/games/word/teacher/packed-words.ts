import type { Random } from '@/core/random'
import { AnagramTable } from '../anagram-table'

/** Small enough that one table is built well within a frame. */
const WORDS_PER_TABLE = 4000

/** Queries packed words in place, so that a list of any size needs no parsing before use. */
export class PackedWords {
  private readonly tablesByLength: AnagramTable[][] = []

  /** `groups` is the output of `packWords`, in UTF-16 code unit order. */
  constructor(private readonly groups: readonly string[]) {}

  countWordsUpToLength(maxLength: number): number {
    return this.groups
      .slice(0, maxLength + 1)
      .reduce((sum, _, length) => sum + this.countWordsOfLength(length), 0)
  }

  has(word: string): boolean {
    let low = 0
    let high = this.countWordsOfLength(word.length)
    while (low < high) {
      const middle = (low + high) >> 1
      const middleWord = this.sliceWords(word.length, middle, 1)
      if (middleWord === word) return true
      if (middleWord < word) low = middle + 1
      else high = middle
    }
    return false
  }

  getWordsOfLength(length: number): string[] {
    return this.groups[length] ? this.groups[length].split(' ') : []
  }

  /** Returns up to `count` distinct random words of at most `maxLength` letters. */
  sampleWords(count: number, maxLength: number, random: Random): string[] {
    const availableCount = this.countWordsUpToLength(maxLength)
    const indices = new Set<number>()
    while (indices.size < Math.min(count, availableCount)) indices.add(random.nextInt(availableCount))
    return Array.from(indices, (index) => {
      let length = 0
      while (index >= this.countWordsOfLength(length)) index -= this.countWordsOfLength(length++)
      return this.sliceWords(length, index, 1)
    })
  }

  /** Returns a getter for each table of words of `length` letters. It builds the table on its first call. */
  getLazyTables(length: number): (() => AnagramTable)[] {
    const cachedTables = (this.tablesByLength[length] ??= [])
    return Array.from(
      { length: Math.ceil(this.countWordsOfLength(length) / WORDS_PER_TABLE) },
      (_, tableIndex) => () => {
        return (cachedTables[tableIndex] ??= new AnagramTable(
          this.sliceWords(length, tableIndex * WORDS_PER_TABLE, WORDS_PER_TABLE).split(' '),
        ))
      },
    )
  }

  private countWordsOfLength(length: number): number {
    return this.groups[length] ? Math.floor((this.groups[length].length + 1) / (length + 1)) : 0
  }

  private sliceWords(length: number, startIndex: number, count: number): string {
    return this.groups[length].slice(startIndex * (length + 1), (startIndex + count) * (length + 1) - 1)
  }
}
