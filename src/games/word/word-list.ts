import { AnagramTable } from './anagram-table'

export interface WordList {
  has(word: string): boolean
  /** Returns words of `length` letters that may match `tileCount` of `tiles`. The caller verifies each. */
  findCandidates(length: number, tiles: string, tileCount: number): string[]
  getWordsOfLength(length: number): string[]
}

/** Returns an array whose element n holds the distinct `words` of length n, sorted and space-separated. */
export function packWords(
  words: Iterable<string>,
  compare?: (first: string, second: string) => number,
): string[] {
  const groups: string[][] = []
  for (const word of new Set(words)) (groups[word.length] ??= []).push(word)
  return Array.from(groups, (group = []) => group.sort(compare).join(' '))
}

/** A word list of the built-in dictionary. Each group is split and indexed lazily, to keep loading fast. */
export class IndexedWordList implements WordList {
  private readonly wordSetsByLength: Set<string>[] = []
  private readonly tablesByLength: AnagramTable[] = []

  /** `groups` is the output of `packWords`, in Turkish alphabetical order. */
  constructor(private readonly groups: readonly string[]) {}

  has(word: string): boolean {
    if (word.length >= this.groups.length) return false
    return (this.wordSetsByLength[word.length] ??= new Set(this.getWordsOfLength(word.length))).has(word)
  }

  getAnagramTable(length: number): AnagramTable {
    return (this.tablesByLength[length] ??= new AnagramTable(this.getWordsOfLength(length)))
  }

  findCandidates(length: number, tiles: string, tileCount: number): string[] {
    return this.getAnagramTable(length).findCandidates(tiles, tileCount)
  }

  getWordsOfLength(length: number): string[] {
    return this.groups[length] ? this.groups[length].split(' ') : []
  }
}
