import { expect, test } from 'vitest'
import { parseInteger } from './integer'

const PERCENT_RANGE = { min: 0, max: 100 }

test.each([
  [' 100 ', 100],
  ['007', 7],
  ['-0', 0],
])('parses %j', (text, expected) => {
  expect(parseInteger(text, PERCENT_RANGE).value).toBe(expected)
})

test.each([
  [' ', 'empty'],
  ['on', 'not-integer'],
  ['1,5', 'not-integer'],
  ['1e1', 'not-integer'],
  ['-1', 'too-small'],
  ['101', 'too-large'],
  ['9'.repeat(400), 'too-large'],
])('rejects %j', (text, kind) => {
  expect(parseInteger(text, PERCENT_RANGE).error).toEqual({ kind, ...PERCENT_RANGE })
})
