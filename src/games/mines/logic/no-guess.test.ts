import fc from 'fast-check'
import { expect, test } from 'vitest'
import { getNeighborIndices, toCoordinates, toRows } from '@/core/grid'
import { Random } from '@/core/random'
import { solvesWithoutGuessing } from '../solver/testing/baseline.mjs'
import { createBoardConfigArbitrary, seedArbitrary } from '../testing/arbitraries'
import { DIFFICULTIES } from './difficulty'
import { generateNoGuessLayout } from './no-guess'
import { playHints } from './testing/follow-hints'

function expectNoGuess(boardConfig, startCell, layout) {
  const mines = new Set(layout.mines)
  expect(mines.size).toBe(boardConfig.mineCount)
  const neighborhood = [startCell, ...getNeighborIndices(boardConfig, startCell)]
  if (neighborhood.length + mines.size <= boardConfig.rowCount * boardConfig.columnCount) {
    expect(neighborhood.filter((cell) => mines.has(cell))).toEqual([])
  }
  const rows = toRows(boardConfig, (cell) => (mines.has(cell) ? '*' : '-')).map((row) => row.join(''))
  expect(solvesWithoutGuessing(rows, toCoordinates(boardConfig, startCell))).toBe(true)
}

test('every generated board is solvable without guessing, also small and dense boards', () => {
  let generatedCount = 0
  fc.assert(
    fc.property(createBoardConfigArbitrary(6), fc.nat(), seedArbitrary, (boardConfig, cellSeed, seed) => {
      const startCell = cellSeed % (boardConfig.rowCount * boardConfig.columnCount)
      const layout = generateNoGuessLayout(boardConfig, startCell, undefined, new Random(seed))
      if (!layout) return
      expectNoGuess(boardConfig, startCell, layout)
      generatedCount++
    }),
    { numRuns: 30 },
  )
  expect(generatedCount).toBeGreaterThan(10)
})

test.each(DIFFICULTIES)(
  'the hardest hint on a %s board is of that kind, under both rule sets',
  (difficulty) => {
    for (const boardConfig of [
      { rowCount: 6, columnCount: 6, mineCount: 9 },
      { rowCount: 9, columnCount: 9, mineCount: 10 },
      { rowCount: 16, columnCount: 30, mineCount: 120 },
    ]) {
      for (const [seed, rules] of ['assignment', 'classic', 'assignment', 'classic'].entries()) {
        const random = new Random(seed)
        const startCell = random.nextInt(boardConfig.rowCount * boardConfig.columnCount)
        const layout = generateNoGuessLayout(boardConfig, startCell, difficulty, random)
        expectNoGuess(boardConfig, startCell, layout)
        const steps = [...playHints(layout, startCell, rules)]
        expect(steps.every(({ engine }) => engine.status === 'won')).toBe(true)
        const maxDifficultyIndex = Math.max(
          0,
          ...steps.map(({ hint }) => DIFFICULTIES.indexOf(hint.reason.kind)),
        )
        expect(DIFFICULTIES[maxDifficultyIndex]).toBe(difficulty)
      }
    }
  },
)

test('returns undefined if no matching board exists', () => {
  expect(
    generateNoGuessLayout({ rowCount: 2, columnCount: 2, mineCount: 1 }, 0, undefined, new Random(1)),
  ).toBeUndefined()
  expect(
    generateNoGuessLayout({ rowCount: 9, columnCount: 9, mineCount: 1 }, 0, 'chain', new Random(1)),
  ).toBeUndefined()
})

test('a seed generates the same board in every release', () => {
  const layout = generateNoGuessLayout(
    { rowCount: 6, columnCount: 6, mineCount: 9 },
    14,
    'pair',
    new Random(7),
  )
  expect(layout.mines).toMatchInlineSnapshot(`
    [
      0,
      1,
      3,
      4,
      16,
      22,
      26,
      29,
      32,
    ]
  `)
})

test('the mine distribution is biased neither toward the edges nor away from the start cell', () => {
  const boardConfig = { rowCount: 16, columnCount: 30, mineCount: 120 }
  const mines = Array.from({ length: 300 }, (_, seed) =>
    generateNoGuessLayout(boardConfig, 0, undefined, new Random(seed)),
  )
    .flatMap((layout) => layout.mines)
    .map((cell) => toCoordinates(boardConfig, cell))
  const getMineFraction = (predicate) => mines.filter(predicate).length / mines.length
  expect(getMineFraction(([row, column]) => row % 15 === 0 || column % 29 === 0)).toBeCloseTo(85 / 476, 2)
  expect(Math.abs(getMineFraction(([, column]) => column >= 15) - 240 / 476)).toBeLessThan(0.01)
})
