import { VOWELS } from '@/games/word/alphabet'
import { toInfinitive, getLastVowel } from '@/games/word/near-miss-endings'

const DERIVATIONAL_SUFFIXES = [/l[ıiuü]k$/, /s[ıiuü]z$/, /[ıiuü]?ms[ıiuü]$/, /[cç][ıiuü]l[ıiuü]k$/]
const MIN_ROOT_LENGTH = 3

/** Returns whether `word` is one of `roots` plus -lık, -sız, -msı or -cılık. */
export function isDerivedFrom(roots: ReadonlySet<string>, word: string): boolean {
  return DERIVATIONAL_SUFFIXES.some((suffix) => {
    const root = word.replace(suffix, '')
    return root !== word && root.length >= MIN_ROOT_LENGTH && roots.has(root)
  })
}

/** Returns the -abilmek form of `stem`, such as "gelebilmek", a headword in the spelling guide. */
export function toAbilityForm(stem: string): string {
  const bufferConsonant = VOWELS.includes(stem[stem.length - 1]) ? 'y' : ''
  const voicedStem = stem.replace(/^(e|gi|gü|ta|di)t$/, '$1d').replace(/^(y|d)e$/, '$1i')
  return toInfinitive(`${voicedStem}${bufferConsonant}${'aıou'.includes(getLastVowel(stem)) ? 'a' : 'e'}bil`)
}
