const SUGGESTION_PREFIXES = {
  infinitive: 'Fiili mastar hâliyle yaz',
  spelling: 'Doğru yazımı',
  headword: 'Kelimeyi çekim eki olmadan yaz',
}

export const wordMeanings = {
  nearMiss: ({ kind, word }: { kind: keyof typeof SUGGESTION_PREFIXES; word: string }) =>
    `${SUGGESTION_PREFIXES[kind]}: ${word}`,
  noMeaning: 'Sözlükte bu kelimenin açıklaması yok.',
  unreadable: 'Kelime anlamları okunamadı.',
}
