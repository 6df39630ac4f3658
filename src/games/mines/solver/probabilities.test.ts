import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { CLOSED } from '../position'
import { createBoardConfigArbitrary, seedArbitrary } from '../testing/arbitraries'
import { Budget } from './budget'
import { countLayouts, computeMineProbabilities } from './probabilities'
import { Constraints, UNDECIDED } from './constraints'
import { propagateOverlaps } from './overlaps'
import { probabilities } from './testing/baseline.mjs'
import {
  enumerateLayoutMasks,
  parsePosition,
  generatePosition,
  formatPositionRows,
  generateScatteredPosition,
} from './testing/positions'

const isCertain = (probability) => probability === 0 || probability === 1
const sumValues = (values) => values.reduce((sum, value) => sum + value, 0)

function expectProbabilities(position, expected) {
  const cellProbabilities = [...computeMineProbabilities(position).value]
  expect(
    Math.max(...cellProbabilities.map((probability, cell) => Math.abs(probability - expected[cell]))),
  ).toBeLessThan(1e-10)
  expect(cellProbabilities.map(isCertain)).toEqual(expected.map(isCertain))
}

test('matches the probabilities in the fixture positions', () => {
  const lines = readFileSync(new URL('fixtures/positions.jsonl', import.meta.url), 'utf8')
  for (const line of lines.trim().split('\n')) {
    const { rows, mines, p } = JSON.parse(line)
    const cellProbabilities = computeMineProbabilities(parsePosition(rows, mines)).value
    expect(
      Math.max(...p.flat().map((probability, cell) => Math.abs(probability - cellProbabilities[cell]))),
    ).toBeLessThan(1e-6)
  }
})

test('matches brute force, also if a number or the total mine count is inconsistent', () => {
  const errorArbitrary = fc.constantFrom(0, 0, 0, 1, -1)
  fc.assert(
    fc.property(
      createBoardConfigArbitrary(4),
      seedArbitrary,
      errorArbitrary,
      errorArbitrary,
      (boardConfig, seed, mineCountError, numberError) => {
        const position = {
          ...generateScatteredPosition(boardConfig, seed, 45),
          mineCount: boardConfig.mineCount + mineCountError,
        }
        const clueCell = position.numbers.findIndex((number) => number > 0 && number < 8)
        if (clueCell >= 0) position.numbers[clueCell] += numberError
        const layouts = enumerateLayoutMasks(position)
        const getMineFrequency = (cell) =>
          layouts.filter((layout) => (layout >> cell) & 1).length / layouts.length
        if (layouts.length === 0) expect(computeMineProbabilities(position).error).toBe('impossible')
        else expectProbabilities(position, [...position.numbers.keys()].map(getMineFrequency))
      },
    ),
    { numRuns: 400 },
  )
})

test('matches the reference solver on randomly opened cells', () => {
  fc.assert(
    fc.property(seedArbitrary, fc.integer({ min: 5, max: 80 }), (seed, percent) => {
      const position = generateScatteredPosition(
        { rowCount: 7, columnCount: 8, mineCount: 14 },
        seed,
        percent,
      )
      expectProbabilities(position, probabilities(formatPositionRows(position), 14).flat())
    }),
  )
})

test('in large branching regions, the probabilities of the numbers a cell can show sum to its safe probability', () => {
  for (const percent of [25, 35, 45]) {
    const position = generateScatteredPosition(
      { rowCount: 30, columnCount: 30, mineCount: 225 },
      percent,
      percent,
    )
    const constraints = Constraints.fromPosition(position)
    const cellProbabilities = new Float64Array(900)
    const countWithoutLimit = (inputConstraints, outputProbabilities) =>
      countLayouts(inputConstraints, outputProbabilities, new Budget(Infinity))
    const logLayoutCount = countWithoutLimit(constraints, cellProbabilities).value
    const cell = cellProbabilities.findIndex((probability, index) => index > 450 && !isCertain(probability))
    let safeProbability = 0
    for (let number = 0; number <= 8; number++) {
      const openedConstraints = Constraints.fromPosition({
        ...position,
        numbers: position.numbers.with(cell, number),
      })
      const countResult = openedConstraints && countWithoutLimit(openedConstraints, new Float64Array(900))
      if (countResult?.ok) safeProbability += Math.exp(countResult.value - logLayoutCount)
    }
    expect(safeProbability).toBeCloseTo(1 - cellProbabilities[cell], 9)
    expect(sumValues(cellProbabilities)).toBeCloseTo(225, 7)
  }
})

test('propagateOverlaps assigns only cells whose probability is 0 or 1', () => {
  let assignedCount = 0
  fc.assert(
    fc.property(seedArbitrary, (seed) => {
      const position = generateScatteredPosition({ rowCount: 7, columnCount: 8, mineCount: 14 }, seed, 45)
      const expected = probabilities(formatPositionRows(position), 14).flat()
      const constraints = Constraints.fromPosition(position)
      const previousCount = constraints.undecidedCount
      expect(propagateOverlaps(constraints)).toBe(true)
      assignedCount += previousCount - constraints.undecidedCount
      expect(
        expected.map((probability, cell) =>
          constraints.cellStates[cell] === UNDECIDED ? probability : constraints.cellStates[cell],
        ),
      ).toEqual(expected)
    }),
  )
  expect(assignedCount).toBeGreaterThan(0)
})

test('does not round a near-certain probability to 0 or 1', () => {
  // The two 1s share a mine or have one each. The same holds for the safe cells of the two 7s.
  const createRowsWithCluePair = (number) =>
    Array.from({ length: 500 }, (_, row) => (row === 1 ? `-${number}-${number}` : '').padEnd(500, '-'))
  expect(
    computeMineProbabilities(parsePosition(createRowsWithCluePair(1), 2)).value.filter(isCertain),
  ).toHaveLength(2)
  expect(
    computeMineProbabilities(parsePosition(createRowsWithCluePair(1), 1)).value.filter(
      (probability) => probability > 0,
    ),
  ).toHaveLength(3)
  expect(
    computeMineProbabilities(parsePosition(createRowsWithCluePair(7), 249_996)).value.filter(isCertain),
  ).toHaveLength(2)
})

test('solves a half-open 500×500 board', () => {
  const boardConfig = { rowCount: 500, columnCount: 500, mineCount: 50_000 }
  const position = generatePosition(boardConfig, 1, (cell) => cell < 125_000, 'classic')
  expect(sumValues(computeMineProbabilities(position).value)).toBeCloseTo(boardConfig.mineCount, 3)
})

test('returns too-hard for a lattice of clues that connects the whole board', () => {
  const numbers = new Int8Array(100 * 100).map((_, cell) =>
    cell % 2 && Math.floor(cell / 100) % 2 ? 2 : CLOSED,
  )
  expect(computeMineProbabilities({ rowCount: 100, columnCount: 100, mineCount: 2500, numbers }).error).toBe(
    'too-hard',
  )
})
