import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Random } from '@/core/random'
import { generateComputerFleet } from '../computer'
import { CELLS, isFleetLegal } from '../fleet'
import { computeHeatMap } from '../heat-map'
import { reduceProblem } from '../heat-map/reduced-problem'
import { generateRandomFleet } from '../random-fleet'
import { getFleetCells, simulateSeededShots } from '../testing/fleets'
import { FleetBoard } from '../fleet-board'
import { estimateProbabilities } from './estimate'
import { findBestCells } from './shot'

test('the expert targets only unshot cells that can contain a ship', () => {
  fc.assert(
    fc.property(fc.nat(), fc.boolean(), fc.integer({ min: 20, max: 70 }), (seed, announceSunk, shotCount) => {
      const random = new Random(seed)
      const board = new FleetBoard(generateRandomFleet(random), announceSunk)
      for (const cell of random.shuffle([...CELLS]).slice(0, shotCount)) board.receiveShot(cell)
      const { probabilities } = computeHeatMap(board.view)
      for (const cell of findBestCells(board.view)) {
        expect(board.view.getMark(cell)).toBe('unknown')
        expect(probabilities[cell]).toBeGreaterThan(0)
      }
    }),
    { numRuns: 60 },
  )
})

test('with no hits, the estimate is closer to the exact map than independent per-ship counting', () => {
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 15, max: 25 }), (seed, missCount) => {
      const random = new Random(seed)
      const board = new FleetBoard(generateRandomFleet(random), true)
      const emptyCells = CELLS.filter((cell) => !board.hasShipAt(cell))
      for (const cell of random.shuffle(emptyCells).slice(0, missCount)) board.receiveShot(cell)
      const { probabilities } = computeHeatMap(board.view)
      const problem = reduceProblem(board.view)
      const independentEstimate = new Float64Array(CELLS.length)
      for (const { lengthIndex, cells } of problem.candidates) {
        const sameLengthCount = problem.candidates.filter((other) => other.lengthIndex === lengthIndex).length
        for (const cell of cells)
          independentEstimate[cell] += problem.remainingShipCounts[lengthIndex] / sameLengthCount
      }
      const computeError = (estimate) =>
        CELLS.reduce((sum, cell) => sum + Math.abs(estimate[cell] - probabilities[cell]), 0)
      expect(computeError(estimateProbabilities(problem).cells)).toBeLessThan(
        computeError(independentEstimate),
      )
    }),
    { numRuns: 15 },
  )
})

test('the opening shot varies with the seed', () => {
  expect(findBestCells({ announcesSunk: true, getMark: () => 'unknown' }).length).toBeGreaterThanOrEqual(4)
})

test('expert fleets are legal, varied and take more shots to sink', () => {
  const seeds = Array.from({ length: 80 }, (_, seed) => seed)
  const generateFleets = (level) => seeds.map((seed) => generateComputerFleet(level, new Random(seed)))
  const computeMeanShotCount = (fleets) =>
    fleets.flatMap((fleet, seed) => simulateSeededShots(fleet, 'expert', true, seed)).length / fleets.length
  const fleets = generateFleets('expert')
  expect(fleets.every(isFleetLegal)).toBe(true)
  const occupiedCells = fleets.flatMap(getFleetCells)
  for (const cell of CELLS)
    expect(occupiedCells.filter((other) => other === cell).length).toBeLessThan(0.6 * fleets.length)
  expect(computeMeanShotCount(fleets)).toBeGreaterThan(computeMeanShotCount(generateFleets('medium')) + 3)
})

test.each(['easy', 'medium'])('%s fleets are uniformly random', (level) => {
  expect(generateComputerFleet(level, new Random(5))).toEqual(generateRandomFleet(new Random(5)))
})
