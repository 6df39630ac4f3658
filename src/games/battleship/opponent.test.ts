import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { Random } from '@/core/random'
import { deduceFromView } from './deduction'
import { getShipCells, SHIP_LENGTHS, NEIGHBORS_BY_CELL, withPlacement } from './fleet'
import { LEVELS } from './opponent'
import { generateRandomFleet } from './random-fleet'
import { getFleetCells, simulateSeededShots, STACKED_FLEET } from './testing/fleets'
import { FleetBoard } from './fleet-board'

const generateFleet = (seed) => generateRandomFleet(new Random(seed))

describe.each(
  LEVELS.flatMap((level) => [
    [level, true],
    [level, false],
  ]),
)('level %s, announceSunk %s', (level, announceSunk) => {
  test('sinks any fleet without shooting a cell twice', () => {
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const shots = simulateSeededShots(generateFleet(seed), level, announceSunk, seed)
        expect(new Set(shots).size).toBe(shots.length)
        expect(shots).toEqual(expect.arrayContaining(getFleetCells(generateFleet(seed))))
      }),
      { numRuns: 40 },
    )
  })

  test('chooses the same shots against two fleets while their shot results are identical', () => {
    const movedFleet = withPlacement(STACKED_FLEET, 4, { row: 8, column: 8, vertical: false })
    for (let seed = 0; seed < 10; seed++) {
      const [firstShots, secondShots] = [STACKED_FLEET, movedFleet].map((fleet) =>
        simulateSeededShots(fleet, level, announceSunk, seed),
      )
      const commonShotCount = firstShots.findIndex((cell) => [80, 81, 88, 89].includes(cell)) + 1
      expect(secondShots.slice(0, commonShotCount)).toEqual(firstShots.slice(0, commonShotCount))
    }
  })
})

test.each(['medium', 'expert'])('%s never shoots a cell adjacent to a sunk ship', (level) => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const shots = simulateSeededShots(generateFleet(seed), level, true, seed)
      generateFleet(seed).forEach((placement, shipIndex) => {
        const cells = getShipCells(placement, SHIP_LENGTHS[shipIndex])
        const laterShots = shots.slice(Math.max(...cells.map((cell) => shots.indexOf(cell))) + 1)
        expect(
          cells.flatMap((cell) => NEIGHBORS_BY_CELL[cell]).filter((cell) => laterShots.includes(cell)),
        ).toEqual([])
      })
    }),
  )
})

test('deduceFromView never excludes a cell that contains a ship', () => {
  fc.assert(
    fc.property(
      fc.nat(),
      fc.boolean(),
      fc.uniqueArray(fc.nat(99), { size: 'max', maxLength: 90 }),
      (seed, announceSunk, shots) => {
        const board = new FleetBoard(generateFleet(seed), announceSunk)
        for (const cell of shots) board.receiveShot(cell)
        const { isCandidate, remainingLengths } = deduceFromView(board.view)
        expect(
          getFleetCells(board.fleet).filter((cell) => !shots.includes(cell) && !isCandidate[cell]),
        ).toEqual([])
        expect(remainingLengths).toEqual(
          expect.arrayContaining(SHIP_LENGTHS.filter((_, shipIndex) => !board.isSunk(shipIndex))),
        )
      },
    ),
    { numRuns: 300 },
  )
})

test.each([
  ['easy', true, 93, 98],
  ['medium', true, 41, 48],
  ['medium', false, 43, 50],
  ['expert', true, 37, 40],
  ['expert', false, 39, 42],
])(
  'level %s with announceSunk %s needs %i to %i shots on average',
  (level, announceSunk, minMean, maxMean) => {
    const games = Array.from({ length: 200 }, (_, seed) =>
      simulateSeededShots(generateFleet(seed), level, announceSunk, seed),
    )
    const mean = games.flat().length / games.length
    expect(mean).toBeGreaterThan(minMean)
    expect(mean).toBeLessThan(maxMean)
  },
)

test('without announcements, a run as long as the longest remaining ship is deduced to be sunk', () => {
  const deduceAfterShots = (...cells) => {
    const board = new FleetBoard(STACKED_FLEET, false)
    for (const cell of cells) board.receiveShot(cell)
    return deduceFromView(board.view)
  }
  expect(deduceAfterShots(0, 1, 2, 3)).toMatchObject({ followUpCells: [4], remainingLengths: SHIP_LENGTHS })
  expect(deduceAfterShots(0, 1, 2, 3, 4)).toMatchObject({ followUpCells: [], remainingLengths: [4, 3, 3, 2] })
})
