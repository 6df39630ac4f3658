import { expect, test } from 'vitest'
import { BattleshipGame } from './game'
import { computeHeatMap } from './heat-map'
import { getBestProbability, toTargetView, isBestProbability, reviewShots } from './review'
import { STACKED_FLEET } from './testing/fleets'

test('a shot’s probability is the fraction of layouts that a hit keeps or a miss removes', async () => {
  const initialState = { fleets: [STACKED_FLEET, STACKED_FLEET], announceSunk: false }
  const game = new BattleshipGame(initialState)
  game.applyMove([0, 0])
  game.applyMove([5, 5])
  game.applyMove([0, 1])
  const reviewedShots = []
  for await (const shot of reviewShots(initialState, game.shots, async (snapshot) =>
    computeHeatMap(toTargetView(snapshot)),
  ))
    reviewedShots.push(shot)

  expect(reviewedShots.map(({ layoutCountBefore }) => layoutCountBefore)).toEqual([
    1_925_751_392,
    1_925_751_392,
    reviewedShots[0].layoutCountAfter,
  ])
  for (const { isHit, probability, layoutCountBefore, layoutCountAfter } of reviewedShots)
    expect(layoutCountAfter / layoutCountBefore).toBeCloseTo(isHit ? probability : 1 - probability, 10)
  expect(reviewedShots[0].probability).toBeLessThan(reviewedShots[0].bestProbability)
  expect(reviewedShots[2].bestProbability).toBeCloseTo(0.5, 10)
})

test('getBestProbability ignores cells that are already hit', () => {
  const snapshot = { announcesSunk: true, marks: ['hit', 'unknown', 'unknown'] }
  expect(getBestProbability(snapshot, { probabilities: [1, 0.25, 0.5] })).toBe(0.5)
})

test('isBestProbability tolerates rounding error and rejects probability 0', () => {
  expect([isBestProbability(0.3, 0.1 + 0.2), isBestProbability(0.29, 0.3), isBestProbability(0, 0)]).toEqual([
    true,
    false,
    false,
  ])
})
