import fc from 'fast-check'
import { expect, test } from 'vitest'
import { CLASSIC_PRESETS } from '../initial-state'
import { CLOSED } from '../position'
import { seedArbitrary } from '../testing/arbitraries'
import { computeMineProbabilities } from './probabilities'
import { selectBestCell } from './cell-selection'
import {
  enumerateLayoutMasks,
  countAdjacentMines,
  parsePosition,
  generateScatteredPosition,
} from './testing/positions'
import { playGame } from './testing/self-play'

const selectCell = (position) => selectBestCell(position, computeMineProbabilities(position).value)

/** Returns, for each closed cell, how many layouts optimal play wins after opening it, by brute force. */
function countWinsByCell(position) {
  const cache = new Map()
  function countWinsAfterOpening(cell, layouts, closedCells) {
    const safeLayouts = layouts.filter((layout) => !((layout >> cell) & 1))
    const remainingCells = closedCells.filter((other) => other !== cell)
    let total = 0
    for (let number = 0; number <= 8; number++) {
      const matchingLayouts = safeLayouts.filter(
        (layout) => countAdjacentMines(position, layout, cell) === number,
      )
      const key = `${matchingLayouts}/${remainingCells}`
      if (matchingLayouts.length > 1 && !cache.has(key)) {
        cache.set(
          key,
          Math.max(
            ...remainingCells.map((next) => countWinsAfterOpening(next, matchingLayouts, remainingCells)),
          ),
        )
      }
      total += cache.get(key) ?? matchingLayouts.length
    }
    return total
  }
  const closedCells = [...position.numbers.keys()].filter((cell) => position.numbers[cell] === CLOSED)
  const layouts = enumerateLayoutMasks(position)
  return new Map(closedCells.map((cell) => [cell, countWinsAfterOpening(cell, layouts, closedCells)]))
}

test('selects an optimal cell in small endgames', () => {
  fc.assert(
    fc.property(seedArbitrary, fc.integer({ min: 2, max: 5 }), (seed, mineCount) => {
      const position = generateScatteredPosition({ rowCount: 3, columnCount: 4, mineCount }, seed, 45)
      const closedCount = position.numbers.filter((number) => number === CLOSED).length
      fc.pre(closedCount > mineCount && closedCount <= 9)
      const winCountByCell = countWinsByCell(position)
      expect(winCountByCell.get(selectCell(position))).toBe(Math.max(...winCountByCell.values()))
    }),
    { numRuns: 150 },
  )
})

test('selects a corner as the first move', () => {
  expect(selectCell(parsePosition(Array(9).fill('-'.repeat(9)), 10))).toBe(0)
})

test('selects an unavoidable 50/50 guess before safer guesses', () => {
  const rows = ['--', '11', '11', ...Array(40).fill('--')]
  expect([0, 1]).toContain(selectCell(parsePosition(rows, 15)))
})

test('wins more than 350 of 400 games on the small preset', () => {
  const results = Array.from({ length: 400 }, (_, stream) => playGame(CLASSIC_PRESETS.small, 1, stream))
  expect(results.filter(Boolean).length).toBeGreaterThan(350)
})
