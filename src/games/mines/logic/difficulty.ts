/** Deduction kinds, simplest first: one clue, two overlapping clues, a chain, the remaining mine count. */
export const DIFFICULTIES = ['single', 'pair', 'chain', 'count'] as const

export type Difficulty = (typeof DIFFICULTIES)[number]
