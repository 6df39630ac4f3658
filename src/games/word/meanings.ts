export interface Meaning {
  /** Includes circumflexes. Words that differ only in a circumflex are joined: "kar, kâr". */
  readonly spelling: string
  readonly senses: string[]
}

/** Formats one line of the meanings file: `word`, `spelling` and `senses`, separated by tabs. */
export const formatMeaning = (word: string, { spelling, senses }: Meaning): string =>
  [word, spelling, ...senses].join('\t')

export function parseMeaning(line: string): Meaning {
  const [, spelling, ...senses] = line.split('\t')
  return { spelling, senses }
}
