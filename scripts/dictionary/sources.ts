import { readFileSync } from 'node:fs'
import { removeCircumflexes, isSpelledInAlphabet } from '@/games/word/alphabet'
import { toInfinitive } from '@/games/word/near-miss-endings'
import { groupSensesByWord } from './senses'
import { readSynsets, type Synset } from './wordnet'

const SOURCE_FILES = {
  lexicon: 'node_modules/nlptoolkit-dictionary/turkish_dictionary.txt',
  misspellings: 'node_modules/nlptoolkit-dictionary/turkish_misspellings.txt',
  wordNet: 'node_modules/nlptoolkit-wordnet/turkish_wordnet.xml',
  olderWordNet: 'node_modules/nlptoolkit-wordnet/turkish1998_wordnet.xml',
  hunspell: 'node_modules/dictionary-tr/index.dic',
}

const HEADWORD_FLAG_PATTERN = /^(CL_ISIM|IS_(ADJ|PUREADJ|ADVERB|INTERJ|CONJ|ZM|POSTP|SAYI|DET|QUES|ORD))$/

const readLines = (path: string): string[] => removeCircumflexes(readFileSync(path, 'utf8')).split(/\r?\n/)

/** Does not convert to lower case, so that capitalized proper nouns are filtered out. */
const filterWords = (strings: string[]): Set<string> => new Set(strings.filter(isSpelledInAlphabet))

function readLexicon() {
  const headwords = []
  const compounds = []
  const properNouns = []
  for (const line of readLines(SOURCE_FILES.lexicon)) {
    const [word, ...flags] = line.split(' ')
    if (flags.includes('IS_KIS')) continue
    if (flags.some((flag) => HEADWORD_FLAG_PATTERN.test(flag))) headwords.push(word)
    if (flags.includes('CL_FIIL')) headwords.push(toInfinitive(word))
    if (flags.includes('IS_BILEŞ')) compounds.push(word)
    if (flags.includes('IS_OA')) properNouns.push(word)
  }
  return {
    properNouns: filterWords(properNouns),
    lexicon: filterWords(headwords),
    compounds: filterWords(compounds),
  }
}

const getLiterals = (synsets: Synset[]): string[] =>
  synsets.flatMap(({ literals }) => literals.map(({ spelling }) => removeCircumflexes(spelling)))

function collectUsedWords(synsets: Synset[]): Set<string> {
  const texts = [
    ...getLiterals(synsets),
    ...synsets.flatMap(({ definition, example }) => [definition, example]),
  ]
  return filterWords([...new Set(removeCircumflexes(texts.join(' ')).match(/\p{L}+/gu))])
}

export function readSources() {
  const allSynsets = readSynsets(SOURCE_FILES.wordNet)
  const synsets = allSynsets.filter(({ isProperNoun }) => !isProperNoun)
  const literals = getLiterals(synsets)
  const phrases = literals.filter((literal) => literal.includes(' '))
  return {
    ...readLexicon(),
    senses: groupSensesByWord(synsets),
    wordNet: filterWords(literals),
    usedWords: collectUsedWords(allSynsets),
    joinedPhrases: filterWords(phrases.map((phrase) => phrase.replaceAll(' ', ''))),
    olderWordNet: filterWords(getLiterals(readSynsets(SOURCE_FILES.olderWordNet))),
    hunspell: filterWords(readLines(SOURCE_FILES.hunspell).map((line) => line.split('/')[0])),
    typos: filterWords(readLines(SOURCE_FILES.misspellings).map((line) => line.split(' ')[0])),
  }
}

export type Sources = ReturnType<typeof readSources>

/** Returns the non-empty lines of `lists/<name>.txt`, without `#` comments. */
export const readListLines = (name: string): string[] =>
  readFileSync(`scripts/dictionary/lists/${name}.txt`, 'utf8')
    .split('\n')
    .map((line) => line.replace(/#.*/, '').trim())
    .filter(Boolean)

export const readList = (name: string): string[] => readListLines(name).flatMap((line) => line.split(/\s+/))
