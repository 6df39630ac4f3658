import { expect, test } from 'vitest'
import { toWordInput, toSubmission, toggleTile, setJokerLetter, appendLetter } from './word-input'

const typeWord = (word, rack) =>
  [...word].reduce((input, letter) => appendLetter(input, rack, letter).value, [])

test('uses unused tiles for typed letters first, then the single joker', () => {
  const input = typeWord('elle', 'lelk')
  expect(input.map(({ tile }) => tile)).toEqual([1, 0, 2, 'joker'])
  expect(appendLetter(input, 'lelk', 'm').error).toEqual({ kind: 'missing-tiles', letters: 'm' })
})

test('removes a tile from the middle, and changes the joker letter in place', () => {
  const input = typeWord('kale', 'klem')
  expect(toSubmission(toggleTile(input, input[2]))).toEqual({ word: 'kae', jokerAt: 1 })
  expect(toSubmission(setJokerLetter(input, 'u'))).toEqual({ word: 'kule', jokerAt: 1 })
})

test('preserves an unnecessary joker when restoring a submitted word', () => {
  const submission = { word: 'kale', jokerAt: 0 }
  expect(toSubmission(toWordInput(submission, 'kalemiz'))).toEqual(submission)
})
