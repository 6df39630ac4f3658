import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { removeCircumflexes } from './alphabet'
import { isAccepted } from './dictionary'
import { parseMeaning } from './meanings'
import { dictionary } from './testing/built-dictionary'

const lines = readFileSync('out/data/meanings.txt', 'utf8').trimEnd().split('\n').slice(1)
const meanings = new Map(lines.map((line) => [line.split('\t')[0], parseMeaning(line)]))

test.each(['kâğıt', 'rüzgâr', 'millî', 'kar, kâr', 'hala, hâlâ', 'saat', 'dünya', 'plan'])(
  'stores the spelling %s',
  (spelling) => expect(meanings.get(removeCircumflexes(spelling.split(',')[0])).spelling).toBe(spelling),
)

test.each([
  ['mal', /eşya/, /cinsel|aşağılık|kenevir/],
  ['hıyar', /Kabakgiller/, /görgü/],
  ['ayı', /hayvan/, /Kaba saba/],
  ['karpuz', /Kabakgiller/, /meme/],
  ['ölmek', /can vermek/, /geber/],
  ['piliç', /tavuk/i, /kadın/],
])(
  'includes the ordinary sense of %s and excludes the offensive one',
  (word, ordinaryPattern, offensivePattern) => {
    const text = meanings.get(word).senses.join(' ')
    expect(text).toMatch(ordinaryPattern)
    expect(text).not.toMatch(offensivePattern)
  },
)

test('defines only accepted words, and never with offensive terms', () => {
  const offensivePattern =
    /(?<!\p{L})(cinsel|orospu|fahişe|şehvet|aptal|salak|budala|pezevenk|gâvur|zenci(?!r))/iu
  const invalidEntries = [...meanings].filter(
    ([word, { senses }]) => !isAccepted(dictionary, word) || offensivePattern.test(senses.join(' ')),
  )
  expect(invalidEntries).toEqual([])
})

test('defines more than 99% of the shown words of 5 to 8 letters', () => {
  const words = [5, 6, 7, 8].flatMap((length) => dictionary.shown.getWordsOfLength(length))
  expect(words.filter((word) => meanings.has(word)).length / words.length).toBeGreaterThan(0.99)
})
