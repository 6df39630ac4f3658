import { expect, test } from 'vitest'
import { encodeCheckCode } from '../share-codes/check-code'
import { parseManualEntry } from './manual-entry'

const code = 'ABCD-EFGH'
const score = { points: 27, cost: 95 }
const roster = [
  { className: '5-A', name: 'Ayşe Işık' },
  { className: '5-A', name: 'Can Er' },
  { className: '6-B', name: 'Can Er' },
]

function parseEntry(
  names,
  { className, rankedPeople = [], codeOwners = names.filter(Boolean), encodedScore = score } = {},
) {
  const checkCode = encodeCheckCode({ code, names: codeOwners }, encodedScore)
  return parseManualEntry({ names, className, checkCode }, { code, roster, rankedPeople })
}

test('takes the spelling and class from the roster, and leaves an ambiguous class empty', () => {
  expect(parseEntry(['ayse  isik', '']).value).toEqual({ className: '5-A', names: ['Ayşe Işık'], ...score })
  expect(parseEntry(['Can Er']).value.className).toBe('')
  expect(parseEntry(['Can Er'], { className: '6-B' }).value.className).toBe('6-B')
})

test('rejects an empty name, the code of another pupil, an unsafe integer score and a second attempt', () => {
  expect(parseEntry([' ', '']).error).toBe('nameNeeded')
  expect(parseEntry(['Can Er'], { codeOwners: ['Ayşe Işık'] }).error).toBe('mismatch')
  expect(parseEntry(['Can Er'], { encodedScore: { points: 2 ** 60, cost: 0 } }).error).toBe('mismatch')
  expect(parseEntry(['Ece Su', 'Ayşe Işık'], { rankedPeople: [roster[0]] }).error).toBe('alreadyRanked')
  expect(parseEntry(['Can Er'], { className: '6-B', rankedPeople: [roster[1]] }).ok).toBe(true)
})
