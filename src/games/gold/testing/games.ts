import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { parseBoard } from '../board-text'
import { recordGame } from '../record'
import { DEFAULT_SETTINGS } from '../settings'

export const FIXTURE_GAMES = readFileSync(new URL('../fixtures/games.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line))

export function recordTestGame(rows, settings = {}) {
  return recordGame({
    board: parseBoard(rows.join('\n')).value,
    settings: { ...DEFAULT_SETTINGS, ...settings },
  })
}

const costsArbitrary = fc.array(fc.constantFrom(0, 1, 2, 5, 9, 20, 999_999), { minLength: 4, maxLength: 4 })

const settingsArbitrary = fc.record({
  startGold: fc.constantFrom(1, 10, 40, 200, 5000, 999_999),
  stepsPerMove: fc.constantFrom(1, 2, 3, 7, 999),
  reveals: fc.constantFrom(0, 1, 2, 999),
  moveCost: costsArbitrary,
  targetCost: costsArbitrary,
})

const boardArbitrary = fc
  .record({
    size: fc.constantFrom([2, 2], [2, 70], [70, 2], [3, 4], [5, 32], [4, 33], [3, 64], [9, 9], [14, 12]),
    value: fc.constantFrom(fc.constantFrom(5, 10, 15, 20), fc.integer({ min: 1, max: 90 })),
    emptyWeight: fc.constantFrom(0, 4, 20, 90),
  })
  .chain(({ size: [rowCount, columnCount], value, emptyWeight }) => {
    const cellArbitrary = fc.oneof(
      { arbitrary: fc.constant('-'), weight: emptyWeight },
      { arbitrary: value.map(String), weight: 3 },
      { arbitrary: value.map((pieceValue) => `G-${pieceValue}`), weight: 1 },
    )
    const rowArbitrary = fc.array(cellArbitrary, { minLength: columnCount, maxLength: columnCount })
    return fc.array(rowArbitrary, { minLength: rowCount, maxLength: rowCount }).map((grid) => {
      for (const edgeRow of [grid[0], grid.at(-1)]) edgeRow[0] = edgeRow[columnCount - 1] = '-'
      return grid.map((cells) => cells.join(' '))
    })
  })

export const assertForAnyGame = (predicate, numRuns) =>
  fc.assert(fc.property(boardArbitrary, settingsArbitrary, predicate), { numRuns })
