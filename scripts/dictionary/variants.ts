import type { Sense } from './senses'

const getDeletionVariants = (word: string): string[] => [
  word,
  ...Array.from(word, (_, index) => word.slice(0, index) + word.slice(index + 1)),
]

const isWithinOneEdit = (first: string, second: string): boolean =>
  getDeletionVariants(first).some((variant) => getDeletionVariants(second).includes(variant))

/** WordNet lists a misspelling as a synonym of the correct spelling: "geriyatri" with "geriatri". */
export const isVariantSpelling = (senses: Sense[], isConfirmed: (word: string) => boolean): boolean =>
  senses.every(({ word, synonyms }) =>
    synonyms.some((other) => other !== word && isConfirmed(other) && isWithinOneEdit(word, other)),
  )
