import { expect, test } from 'vitest'
import { Random } from './random'

const getFirstValues = (random) => Array.from({ length: 3 }, () => random.nextUint32())

test('a seed produces the same sequence in every release', () => {
  expect(getFirstValues(new Random(1923))).toMatchInlineSnapshot(`
    [
      4106783520,
      2639499491,
      1169712675,
    ]
  `)
})

test('each seed and stream produces a different sequence', () => {
  const sequences = [0, 1, 2, 2 ** 32 - 1].flatMap((seed) =>
    [0, 1, 2].map((stream) => getFirstValues(new Random(seed, stream)).join()),
  )
  expect(new Set(sequences).size).toBe(12)
})

test('shuffle produces every permutation with about equal frequency', () => {
  const random = new Random(5)
  const counts = {}
  for (let trial = 0; trial < 24_000; trial++) {
    const permutation = random.shuffle([0, 1, 2, 3]).join('')
    counts[permutation] = (counts[permutation] ?? 0) + 1
  }
  expect(Object.keys(counts)).toHaveLength(24)
  for (const count of Object.values(counts)) expect(Math.abs(count - 1000)).toBeLessThan(125)
})
