import { expect, test } from 'vitest'
import { computeScore } from './settings-codec'
import { recordTestGame } from './testing/games'

test('scores the balance as points and uncollected gold as cost, and 0 points for an unfinished game', () => {
  const record = recordTestGame(['- 15 - -', '- G-5 - -', '- - - -'])
  expect(computeScore(record, 0)).toEqual({ points: 205, cost: 5 })
  expect(computeScore({ ...record, waitingPlayerIndex: 0 }, 0).points).toBe(0)
})
