import { expect, test } from 'vitest'
import { Random } from '@/core/random'
import { generateBoard, NO_CELL } from './board'
import { parseBoard } from './board-text'
import { Game } from './game'
import { MASTER_STRATEGY } from './master'
import { DEFAULT_SETTINGS } from './settings'
import { isLegalTarget, STANDARD_STRATEGIES } from './strategies'
import { assertForAnyGame } from './testing/games'

const playGame = (board, settings, strategies) => new Game(board, settings, { strategies }).playToEnd()

test('chooses legal targets for every player index without mutating the game state', () => {
  const checkedStrategy = {
    revealsHiddenGold: false,
    chooseTarget(view, player) {
      const stateBefore = JSON.stringify([view.players, view.gold.count])
      const target = MASTER_STRATEGY.chooseTarget(view, player)
      expect(JSON.stringify([view.players, view.gold.count])).toBe(stateBefore)
      const cell = target === NO_CELL ? player.y * view.settings.columnCount + player.x : target
      expect(isLegalTarget(view, player, cell)).toBe(true)
      return target
    },
  }
  assertForAnyGame((rows, settings) => {
    playGame(
      parseBoard(rows.join('\n')).value,
      { ...DEFAULT_SETTINGS, ...settings },
      Array(4).fill(checkedStrategy),
    )
  }, 60)
})

test('ends with at least 15% more gold as player A than the best of strategies A to D', () => {
  const boards = Array.from({ length: 300 }, (_, gameIndex) =>
    generateBoard(DEFAULT_SETTINGS, new Random(99, gameIndex)),
  )
  const sumFinalGold = (strategy) =>
    boards
      .map((board) => playGame(board, DEFAULT_SETTINGS, STANDARD_STRATEGIES.with(0, strategy)))
      .reduce((sum, { players }) => sum + players[0].gold, 0)
  expect(sumFinalGold(MASTER_STRATEGY)).toBeGreaterThan(
    1.15 * Math.max(...STANDARD_STRATEGIES.map(sumFinalGold)),
  )
}, 30_000)
