import { expect, test, vi } from 'vitest'
import { parseResults } from '@/classroom/results/result-file'
import { createTestResult } from '@/classroom/results/testing/results'
import { SCORED_GAME_IDS } from '@/locales/game-messages'
import { SCORED_GAMES, SHAREABLE_GAMES, WORKSHEET_GAMES } from '@/renderer/games'
import { formatScore, getGameTitle } from './formatters'

// Registers `dice`, a game that has results but no share codes or worksheets, in the quiz's registry entry.
vi.mock('@/renderer/games/quiz/manifest', () => ({
  default: { id: 'dice', results: { defaultMetric: 'points' } },
}))
vi.mock('@/locales/tr', async (importOriginal) => ({
  tr: {
    ...(await importOriginal()).tr,
    dice: {
      title: 'Zar',
      scoreLabels: { formatScore: (points, cost) => [`${points} puan`, `${cost} atış`] },
    },
  },
}))

const parseSampleResult = (game) =>
  parseResults({ results: [createTestResult(['Ece Su'], 12, { game, cost: 3 })] }, SCORED_GAME_IDS)

test('parses and labels a result of a game that has no share codes or worksheets', () => {
  const [result] = parseSampleResult('dice')
  expect(getGameTitle(result.game)).toBe('Zar')
  expect(formatScore(result)).toBe('12 puan · 3 atış')
})

test('lists a game only under the capabilities that it declares', () => {
  const hasDice = (games) => games.some(({ id }) => id === 'dice')
  expect([SCORED_GAMES, SHAREABLE_GAMES, WORKSHEET_GAMES].map(hasDice)).toEqual([true, false, false])
})

test.each(['chess', 'quiz', 'common', 'constructor'])('rejects a result whose game is %s', (game) => {
  expect(parseSampleResult(game)).toBeUndefined()
})
