import { deriveVerbForms, getVerbStem } from './verbs'

/** Suffixes after which a word is still offensive: -lık, -lı, -cı, -ca, -casına, -laşmak and similar. */
const DERIVATIONAL_SUFFIXES =
  '(l[ıiuü]k?|[cç][ıiuü](l[ıiuü]k)?|[cç][ae](s[ıi]n[ae])?|s[ıiuü]|l[ae][şn](t[ıi]r)?m[ae]k?)?'

/** Shorter entries are also prefixes of inoffensive words, as "am" is of "amca". */
const MIN_ROOT_LENGTH = 3

function expandVerbForms(entry: string): string[] {
  const stem = getVerbStem(entry)
  if (!stem) return [entry]
  return [entry, ...deriveVerbForms(stem)].flatMap((form) =>
    getVerbStem(form) ? [form, form.slice(0, -1)] : [form],
  )
}

/** Returns a pattern that matches the blocklist's `entries` and the words derived from them. */
export function createBlocklistPattern(entries: readonly string[]): RegExp {
  const alternatives = entries.flatMap(expandVerbForms).map((entry) => {
    if (entry.endsWith('*')) return `${entry.slice(0, -1)}.*`
    return entry.length < MIN_ROOT_LENGTH ? entry : entry + DERIVATIONAL_SUFFIXES
  })
  return new RegExp(`^(${alternatives.join('|')})$`)
}
