import { removeCircumflexes, isSpelledInAlphabet, normalizeWord } from '@/games/word/alphabet'
import { listCandidateHeadwords, listCandidateInfinitives } from '@/games/word/near-miss-endings'
import type { Synset } from './wordnet'

export interface Sense {
  readonly word: string
  readonly spelling: string
  readonly rank: number
  readonly definition: string
  /** The spellings of all literals in the same synset. */
  readonly synonyms: readonly string[]
}

/** Returns each word's senses, most common first. */
export function groupSensesByWord(synsets: readonly Synset[]): Map<string, Sense[]> {
  const senses = new Map<string, Sense[]>()
  for (const { literals, definition } of synsets) {
    const synonyms = literals.map(({ spelling }) => removeCircumflexes(spelling))
    for (const word of new Set(synonyms.filter(isSpelledInAlphabet))) {
      const wordLiterals = literals.filter((_, index) => synonyms[index] === word)
      const { spelling } = wordLiterals.find((literal) => literal.spelling !== word) ?? wordLiterals[0]
      const rank = Math.min(...wordLiterals.map((literal) => literal.rank))
      senses.set(word, [...(senses.get(word) ?? []), { word, spelling, rank, definition, synonyms }])
    }
  }
  for (const list of senses.values()) list.sort((first, second) => first.rank - second.rank)
  return senses
}

const extractWords = (text: string): string[] => normalizeWord(text).match(/\p{L}+/gu) ?? []

/**
 * Returns a predicate that tests whether a text contains a word that satisfies `isMatch`, inflected or not.
 * A headword is never treated as an inflection: "ama" is not a form of "am".
 */
export function createUsageMatcher(isMatch: (word: string) => boolean, headwords: ReadonlySet<string>) {
  const cache = new Map<string, boolean>()
  const matchesForm = (form: string): boolean => {
    if (headwords.has(form)) return isMatch(form)
    const lemmas = [...listCandidateHeadwords(form), ...listCandidateInfinitives(form)]
    const knownLemmas = lemmas.filter((lemma) => headwords.has(lemma))
    return (
      isMatch(form) || (knownLemmas.length > 0 && knownLemmas.every(isMatch)) || knownLemmas.some(isLongMatch)
    )
  }
  // A short root is often a prefix of an inoffensive form, as "göt" is of "götüren".
  const isLongMatch = (lemma: string) => lemma.length > 4 && isMatch(lemma)
  return (text: string): boolean =>
    extractWords(text).some((form) => {
      if (!cache.has(form)) cache.set(form, matchesForm(form))
      return cache.get(form)
    })
}
