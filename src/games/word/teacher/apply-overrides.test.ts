import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Random } from '@/core/random'
import { formatDictionary, isAccepted, parseDictionary } from '../dictionary'
import { findUnmatchedIndices } from '../scoring'
import { findAnswersByLength, solveRack } from '../solver'
import { packWords } from '../word-list'
import { applyOverrides } from './apply-overrides'
import { PackedWords } from './packed-words'

const createLettersArbitrary = (minLength, maxLength) =>
  fc.string({ unit: fc.constantFrom(...'açıiz'), minLength, maxLength })
const wordsArbitrary = fc.uniqueArray(createLettersArbitrary(2, 5), { maxLength: 25, size: 'max' })

test('the solution has the best score of all accepted words, and excludes blocked words', () => {
  const property = fc.property(
    wordsArbitrary,
    wordsArbitrary,
    wordsArbitrary,
    createLettersArbitrary(3, 7),
    (builtIn, accepted, importedWords, rack) => {
      const allWords = [...new Set([...builtIn, ...accepted, ...importedWords])]
      const blocked = new Set(allWords.filter((_, index) => index % 3 === 0))
      const base = parseDictionary(formatDictionary(builtIn.slice(10), builtIn.slice(0, 10))).value
      const dictionary = applyOverrides(base, {
        accepted,
        lists: [new PackedWords(packWords(importedWords))],
        blocked,
      })
      const allowedWords = allWords.filter((word) => !blocked.has(word))
      expect(allWords.filter((word) => isAccepted(dictionary, word))).toEqual(allowedWords)

      const playableWords = allowedWords.filter((word) => findUnmatchedIndices(word, rack).length <= 1)
      const solutionWords = [dictionary.shown, dictionary.rare].flatMap((list) =>
        findAnswersByLength(list, rack).flat(),
      )
      expect(solutionWords.map(({ word }) => word).sort()).toEqual(playableWords.sort())
      const { longest, rare } = solveRack(dictionary, rack)
      const scores = playableWords.map(
        (word) => word.length * 10 - findUnmatchedIndices(word, rack).length * 5,
      )
      expect(Math.max(...[...longest, ...rare].map(({ score }) => score))).toBe(Math.max(...scores))
    },
  )
  fc.assert(property)
})

test('finds every word of a list that spans several anagram tables', () => {
  const random = new Random(1)
  const randomWords = Array.from({ length: 12_000 }, () =>
    Array.from('123456', () => random.pickItem('abcçdeıi')).join(''),
  )
  const packed = new PackedWords(packWords(randomWords))
  const { shown } = applyOverrides(parseDictionary(formatDictionary([], [])).value, { lists: [packed] })
  expect(
    randomWords.filter((word) => !shown.has(word) || !shown.findCandidates(6, word, 6).includes(word)),
  ).toEqual([])
})

test('samples each word within the maximum length at most once', () => {
  const packed = new PackedWords(packWords(['ev', 'su', 'kalem', 'bilgisayar']))
  expect(packed.sampleWords(9, 7, new Random(1)).sort()).toEqual(['ev', 'kalem', 'su'])
})
