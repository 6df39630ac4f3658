import { expect, test } from 'vitest'
import { Random } from '@/core/random'
import { generateExpertFleet } from './expert/fleet'
import { isFleetLegal } from './fleet'
import { compareLevels, generateComputerMatch, summarizeShotCounts } from './simulation'

test('two computers of the same level get different legal fleets', () => {
  const { fleets } = generateComputerMatch({ level: 'easy', firstLevel: 'easy', announceSunk: true, seed: 3 })
  expect(fleets.every(isFleetLegal)).toBe(true)
  expect(fleets[0]).not.toEqual(fleets[1])
})

test('the first computer’s fleet is generated at firstLevel', () => {
  const { fleets } = generateComputerMatch({
    firstLevel: 'expert',
    level: 'easy',
    announceSunk: true,
    seed: 3,
  })
  expect(fleets[0]).toEqual(generateExpertFleet(new Random(3)))
})

test('easy needs more shots than medium in the level comparison', () => {
  const games = Array.from({ length: 10 }, (_, gameIndex) => compareLevels(1, gameIndex, true))
  const [easyMean, mediumMean] = [0, 1].map(
    (levelIndex) => summarizeShotCounts(games.map((shotCounts) => shotCounts[levelIndex])).mean,
  )
  expect(easyMean).toBeGreaterThan(85)
  expect(mediumMean).toBeLessThan(55)
})

test('every possible shot count falls in exactly one histogram bin', () => {
  const { histogram, ...statistics } = summarizeShotCounts(
    Array.from({ length: 84 }, (_, index) => 17 + index),
  )
  expect(histogram).toEqual([4, ...Array(16).fill(5)])
  expect(statistics).toEqual({ mean: 58.5, min: 17, max: 100 })
})
