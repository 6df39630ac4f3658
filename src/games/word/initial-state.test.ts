import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Random } from '@/core/random'
import { generateRacksWithHiddenWords, generateRacks, RACK_SIZES } from './initial-state'
import { findUnmatchedIndices } from './scoring'

const rackSizeArbitrary = fc.constantFrom(...RACK_SIZES)

test('generates stable racks for a seed, because share codes depend on them', () => {
  expect(RACK_SIZES.map((rackSize) => generateRacks(3, 2024, rackSize).join(' '))).toMatchInlineSnapshot(`
    [
      "kroalka baakogn çiltaag",
      "eosrakkp oargtnao ulaaslit",
      "rkeposkan ntaraosog aslsautli",
    ]
  `)
})

test('generates racks with three or four vowels and at most two copies of a letter', () => {
  const property = fc.property(fc.nat(), rackSizeArbitrary, (seed, rackSize) => {
    for (const rack of generateRacks(5, seed, rackSize)) {
      expect(rack).toHaveLength(rackSize)
      expect([3, 4]).toContain(rack.match(/[aeıioöuü]/g).length)
      expect(rack).not.toMatch(/(.).*\1.*\1/)
    }
  })
  fc.assert(property)
})

test('generates racks that contain a shuffled vocabulary word, playable without the joker', () => {
  const words = ['ev', 'araba', 'öğrenci']
  const property = fc.property(fc.nat(), rackSizeArbitrary, (seed, rackSize) => {
    for (const [roundIndex, { rack, hidden }] of generateRacksWithHiddenWords(
      words,
      4,
      new Random(seed),
      rackSize,
    ).entries()) {
      expect([hidden, rack.length]).toEqual([words[roundIndex % 3], rackSize])
      expect(findUnmatchedIndices(hidden, rack)).toEqual([])
      expect(rack).not.toContain(hidden)
    }
  })
  fc.assert(property)
})
