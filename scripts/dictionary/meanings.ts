import { removeCircumflexes } from '@/games/word/alphabet'
import { formatMeaning } from '@/games/word/meanings'
import type { ContentFilter } from './content-filter'
import type { Sense } from './senses'
import { readList, readListLines } from './sources'

/** Later senses are rarely the one that a pupil meant, and are more often slang. */
const MAX_SENSES = 5

/** WordNet marks long vowels that modern spelling does not ("sâat"), but is correct after k and g. */
const findCircumflexSpelling = (senses: Sense[]): string | undefined =>
  senses
    .map(({ spelling }) => spelling.replace(/(?<![kg])[âû]|î/g, removeCircumflexes))
    .find((spelling) => /[âû]/.test(spelling))

/** A definition like "Bu ağacın meyvesi" refers to another sense, so it cannot be the first (the hint). */
const BACK_REFERENCE_PATTERN = /^Bu (ağa|bitki|hayvan|madde|kumaş|hamur|sayı|yaprağ|şirket|ayakkabı|ürün)/

function moveStandaloneSenseFirst(definitions: string[]): string[] {
  const standalone = definitions.find((definition) => !BACK_REFERENCE_PATTERN.test(definition))
  return standalone
    ? [standalone, ...definitions.filter((definition) => definition !== standalone)]
    : definitions
}

/** Formats the meanings file: a header, then one line for each of `words` that has a suitable sense. */
export function formatMeanings(words: string[], { getSuitableSenses }: ContentFilter): string {
  const spellings = new Map(
    readList('circumflexes').map((entry) => [
      removeCircumflexes(entry.split(',')[0]),
      entry.replace(',', ', '),
    ]),
  )
  const customDefinitions = new Map(
    readListLines('definitions').map((line) => line.split(': ') as [string, string]),
  )
  const lines = words.flatMap((word) => {
    const suitable = getSuitableSenses(word)
    const definitions = [customDefinitions.get(word) ?? '', ...suitable.map(({ definition }) => definition)]
    const distinct = [...new Set(definitions.filter((text) => /\p{L}/u.test(text)))]
    const senses = moveStandaloneSenseFirst(distinct).slice(0, MAX_SENSES)
    const spelling = spellings.get(word) ?? findCircumflexSpelling(suitable) ?? word
    return senses.length > 0 ? [formatMeaning(word, { spelling, senses })] : []
  })
  return `oyun-sandigi-meanings 1\n${lines.join('\n')}\n`
}
