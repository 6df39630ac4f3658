import { normalizeWord } from '@/games/word/alphabet'
import { createUsageMatcher, type Sense } from './senses'
import { readList, readListLines, type Sources } from './sources'
import { createBlocklistPattern } from './blocklist'

export interface ContentFilter {
  isUnsuitable(word: string): boolean
  getSuitableSenses(word: string): Sense[]
}

/** Replaces `\b`, because JavaScript treats ç, ğ and other non-ASCII letters as word boundaries. */
const createPhrasePattern = (phrases: string[]): RegExp =>
  new RegExp(`(?<!\\p{L})(${phrases.join('|').replaceAll('\\b', '(?!\\p{L})')})`, 'u')

/** Reads lines of the form `word: definition prefix`. Throws if a line matches no sense. */
function readUnsuitableSenses(senses: Sources['senses']): Sense[] {
  return readListLines('unsuitable-senses').flatMap((line) => {
    const [word, prefix] = line.split(/: */)
    const matches = senses.get(word)?.filter(({ definition }) => definition.startsWith(prefix))
    if (!matches?.length) throw new Error(`unsuitable-senses.txt: no sense matches "${line}"`)
    return matches
  })
}

/** A word is unsuitable if it or its root is blocklisted, or if all its senses are unsuitable. */
export function createContentFilter({ senses, wordNet }: Sources): ContentFilter {
  const allowlist = new Set([...readList('everyday'), ...readList('harmless')])
  const createListMatcher = (name: string) => {
    const pattern = createBlocklistPattern(readList(name))
    return (word: string) => !allowlist.has(word) && pattern.test(word)
  }
  const hasOffensiveMeaning = createListMatcher('unsuitable')
  const isVulgar = createListMatcher('coarse')
  const isBlocklisted = (word: string) => hasOffensiveMeaning(word) || isVulgar(word)
  const containsBlocklistedWord = createUsageMatcher(isBlocklisted, wordNet)
  const phrasePattern = createPhrasePattern(readListLines('unsuitable-phrases'))
  const insultPattern = createPhrasePattern(readListLines('name-calling'))
  const removedSenses = new Set(readUnsuitableSenses(senses))
  const isOffensiveText = (text: string) =>
    containsBlocklistedWord(text) || phrasePattern.test(normalizeWord(text))

  // Ignore synonyms for the first sense of an allowlisted word: "dışkı", for example, has a vulgar synonym.
  const isSuitable = (sense: Sense, index: number) =>
    !removedSenses.has(sense) &&
    ((index === 0 && allowlist.has(sense.word)) || !sense.synonyms.some(hasOffensiveMeaning)) &&
    (index === 0 || !insultPattern.test(normalizeWord(sense.definition))) &&
    !isOffensiveText(sense.definition)
  const suitableSensesByWord = new Map(
    Array.from(senses, ([word, wordSenses]) => [word, wordSenses.filter(isSuitable)]),
  )

  return {
    isUnsuitable: (word) =>
      isBlocklisted(word) || (suitableSensesByWord.get(word)?.length === 0 && !allowlist.has(word)),
    getSuitableSenses: (word) => suitableSensesByWord.get(word) ?? [],
  }
}
