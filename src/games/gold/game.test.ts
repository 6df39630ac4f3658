import { expect, test } from 'vitest'
import { Random } from '@/core/random'
import { getCornerCells, generateBoard } from './board'
import { parseBoard } from './board-text'
import { Game } from './game'
import { rankPlayers } from './player'
import { DEFAULT_SETTINGS } from './settings'
import { isLegalTarget, STANDARD_STRATEGIES } from './strategies'
import { play } from './testing/baseline.mjs'
import { assertForAnyGame, FIXTURE_GAMES, recordTestGame } from './testing/games'

const generateTestBoard = (settings, seed = 1) =>
  generateBoard({ ...DEFAULT_SETTINGS, ...settings }, new Random(seed))

test('all 60 fixture games produce their expected summaries', () => {
  expect(FIXTURE_GAMES).toHaveLength(60)
  for (const game of FIXTURE_GAMES)
    expect(recordTestGame(game.board, game.settings).result).toEqual(game.expect)
})

test('matches the reference implementation on any game', () => {
  assertForAnyGame(
    (board, settings) => void expect(recordTestGame(board, settings).result).toEqual(play(board, settings)),
    600,
  )
})

test.each([
  [{ rowCount: 10, columnCount: 10 }, 18, 2],
  [{ rowCount: 7, columnCount: 2, goldPercent: 100, hiddenPercent: 100 }, 0, 10],
  [{ rowCount: 2, columnCount: 9, goldPercent: 100, hiddenPercent: 50 }, 7, 7],
  [{ rowCount: 2, columnCount: 2, goldPercent: 100 }, 0, 0],
])(
  'a board generated from %o has %i visible and %i hidden pieces, none in a corner',
  (settings, visibleCount, hiddenCount) => {
    const board = generateTestBoard(settings)
    expect(board.values.filter((value) => value > 0)).toHaveLength(visibleCount)
    expect(board.values.filter((value) => value < 0)).toHaveLength(hiddenCount)
    expect(new Set([...board.cells, ...getCornerCells(board)]).size).toBe(visibleCount + hiddenCount + 4)
    expect(board.cells.every((cell) => cell < board.rowCount * board.columnCount)).toBe(true)
  },
)

test('distributes visible and hidden gold uniformly over the cells', () => {
  const counts = new Map()
  for (let seed = 0; seed < 8000; seed++) {
    const { cells, values } = generateTestBoard(
      { rowCount: 3, columnCount: 4, goldPercent: 34, hiddenPercent: 50 },
      seed,
    )
    cells.forEach((cell, pieceIndex) => {
      const key = cell * Math.sign(values[pieceIndex])
      counts.set(key, (counts.get(key) ?? 0) + 1)
    })
  }
  expect(counts.size).toBe(16)
  for (const count of counts.values()) expect(Math.abs(count - 2000)).toBeLessThan(150)
})

test('mean collected gold with the default settings matches the expected values', () => {
  const results = Array.from({ length: 2000 }, (_, seed) =>
    new Game(generateTestBoard({}, seed), DEFAULT_SETTINGS).playToEnd(),
  )
  for (const [playerIndex, expected] of [240, 279, 261, 221].entries()) {
    const mean =
      results.reduce((sum, { players }) => sum + players[playerIndex].collected, 0) / results.length
    expect(Math.abs(mean - expected)).toBeLessThan(5)
  }
})

test('a strategy works for any player index and cannot see hidden gold', () => {
  const board = generateTestBoard({ hiddenPercent: 50 })
  let firstVisibleValues
  const spyStrategy = {
    revealsHiddenGold: false,
    chooseTarget(view, player) {
      firstVisibleValues ??= [...board.cells].map((cell) => view.gold.getValue(cell))
      return STANDARD_STRATEGIES[0].chooseTarget(view, player)
    },
  }
  new Game(board, DEFAULT_SETTINGS, {
    strategies: [spyStrategy, spyStrategy, spyStrategy, spyStrategy],
  }).playToEnd()
  expect(firstVisibleValues).toEqual([...board.values].map((value) => Math.max(value, 0)))
})

test('ranks players by balance, then by gold collected, with shared ranks for ties', () => {
  const players = [
    [5, 0],
    [9, 0],
    [5, 7],
    [5, 7],
  ].map(([gold, collected]) => ({ gold, collected }))
  expect(rankPlayers(players).map(({ playerIndex, rank }) => [playerIndex, rank])).toEqual([
    [1, 1],
    [2, 2],
    [3, 2],
    [0, 4],
  ])
})

test('isLegalTarget rejects cell indices beyond the end of the board', () => {
  const chooseTarget = (view, player) => {
    const cells = Array.from({ length: 40 }, (_, cell) => cell)
    expect(cells.filter((cell) => isLegalTarget(view, player, cell))).toEqual([1])
    return 1
  }
  const strategies = STANDARD_STRATEGIES.with(0, { revealsHiddenGold: false, chooseTarget })
  const { players } = new Game(parseBoard('- 5 -\n- - -').value, DEFAULT_SETTINGS, { strategies }).playToEnd()
  expect(players[0].collected).toBe(5)
})
