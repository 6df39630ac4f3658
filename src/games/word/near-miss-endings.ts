import { VOWELS } from './alphabet'

/** In `pattern`, A matches a or e, I matches any high vowel (ı, i, u, ü), and D matches d or t. */
const compileSuffixPattern = (pattern: string): RegExp =>
  new RegExp(`^(${pattern.replaceAll('A', '[ae]').replaceAll('I', '[ıiuü]').replaceAll('D', '[dt]')})$`)

const PERSON_SUFFIX = '(y?Im|sIn|y?Iz|sInIz|lAr|DIr)?'
const PAST_SUFFIX = '(DI|sA)(m|n|k|nIz|lAr)?'
const TENSE_SUFFIX = '(I?yor|mIş|y?AcA[kğ]|[aeıiuü]?r|z|mAlI|mAktA|y?A)'

const NOUN_SUFFIX_PATTERN = compileSuffixPattern(
  `(lAr)?(I?m|I?n|s?In?|I?mIz|I?nIz)?(y?I|y?A|DA(ki)?|DAn|n?In|y?lA)?(y?${PAST_SUFFIX}|y?mIş|DIr|y?Im|sIn|y?Iz)?`,
)

const VERB_SUFFIX_PATTERN = compileSuffixPattern(
  `(y?Abil|(y?A)?m[aeıiuü])?(y?${PAST_SUFFIX}|${TENSE_SUFFIX}(${PERSON_SUFFIX}|y?${PAST_SUFFIX}|mIş|ken)|sIn(lAr)?|y?In(Iz)?|y?AlIm|` +
    `y?An(lAr)?|y?Ip|y?ArAk|y?IncA|DAn|DI[kğ](I[mn]?)?)?`,
)

const VOICELESS_BY_VOICED: Record<string, string> = { b: 'p', c: 'ç', d: 't', ğ: 'k', g: 'k' }

export const getLastVowel = (stem: string): string =>
  [...stem].findLast((letter) => VOWELS.includes(letter)) ?? 'e'

export const toInfinitive = (stem: string): string =>
  stem + ('aıou'.includes(getLastVowel(stem)) ? 'mak' : 'mek')

/** Returns the `[stem, suffix]` splits of `word`, longest stem first. */
const listStemSuffixPairs = (word: string): [string, string][] =>
  Array.from({ length: word.length - 1 }, (_, suffixLength) => [
    word.slice(0, word.length - suffixLength),
    word.slice(word.length - suffixLength),
  ])

/** Returns `stem` and, before a vowel, its devoiced form: a vowel voices the consonant (kitabı, gidiyor). */
function listStemVariants(stem: string, suffix: string): string[] {
  const voiceless = VOICELESS_BY_VOICED[stem[stem.length - 1]]
  return voiceless && VOWELS.includes(suffix[0]) ? [stem.slice(0, -1) + voiceless, stem] : [stem]
}

/** Returns the infinitives that `word` could be a form of. They are not checked against the dictionary. */
export const listCandidateInfinitives = (word: string): string[] =>
  listStemSuffixPairs(word)
    .filter(([, suffix]) => VERB_SUFFIX_PATTERN.test(suffix))
    .flatMap(([stem, suffix]) => [
      ...listStemVariants(stem, suffix),
      // The suffix -yor raises a stem-final a or e: başlıyor.
      ...(/^[ıiuü]yor/.test(suffix) ? [`${stem}a`, `${stem}e`] : []),
    ])
    .map(toInfinitive)

/** Returns the nouns that `word` could be a form of. They are not checked against the dictionary. */
export const listCandidateHeadwords = (word: string): string[] =>
  listStemSuffixPairs(word)
    .filter(([, suffix]) => suffix !== '' && NOUN_SUFFIX_PATTERN.test(suffix))
    .flatMap(([stem, suffix]) => [
      ...listStemVariants(stem, suffix),
      // Some nouns drop their last vowel: burnu, şehre.
      ...(VOWELS.includes(suffix[0])
        ? Array.from('ıiuü', (vowel) => stem.slice(0, -1) + vowel + stem.slice(-1))
        : []),
    ])
