import fc from 'fast-check'
import { expect, test } from 'vitest'
import { assignRanks } from './ranks'

test('a rank is one more than the number of better items, and ties keep their order', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(5)), (scores) => {
      const items = scores.map((score, index) => ({ score, index }))
      const expected = items
        .map((item) => ({ ...item, rank: 1 + scores.filter((other) => other > item.score).length }))
        .sort((first, second) => first.rank - second.rank || first.index - second.index)
      expect(assignRanks(items, (first, second) => second.score - first.score)).toEqual(expected)
    }),
  )
})
