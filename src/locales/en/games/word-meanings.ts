import type { wordMeanings as turkish } from '../../tr/games/word-meanings'

const SUGGESTION_PREFIXES = {
  infinitive: 'Use the infinitive:',
  spelling: 'It is spelled',
  headword: 'Use the word without its ending:',
}

export const wordMeanings: typeof turkish = {
  nearMiss: ({ kind, word }) => `${SUGGESTION_PREFIXES[kind]} ${word}`,
  noMeaning: 'The dictionary has no definition of this word.',
  unreadable: 'The meanings could not be read.',
}
