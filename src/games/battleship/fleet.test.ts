import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Random } from '@/core/random'
import {
  createPlacement,
  DIRECTIONS,
  EMPTY_FLEET,
  isFleetLegal,
  findPlacementError,
  SHIP_LENGTHS,
  withPlacement,
} from './fleet'
import { generateRandomFleet } from './random-fleet'
import { getFleetCells, STACKED_FLEET } from './testing/fleets'

const DIRECTION_OFFSETS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] }

function listShipCoordinates([row, column], direction, length) {
  const [rowOffset, columnOffset] = DIRECTION_OFFSETS[direction]
  return Array.from({ length }, (_, step) => [row + rowOffset * step, column + columnOffset * step])
}

test('findPlacementError agrees with a cell-by-cell check', () => {
  const coordinatesArbitrary = fc.tuple(fc.nat(9), fc.nat(9))
  const property = fc.property(
    fc.nat(),
    fc.nat(4),
    coordinatesArbitrary,
    fc.constantFrom(...DIRECTIONS),
    (seed, shipIndex, start, direction) => {
      const fleet = generateRandomFleet(new Random(seed))
      const occupiedCoordinates = fleet.flatMap(({ row, column, vertical }, otherIndex) =>
        otherIndex === shipIndex
          ? []
          : listShipCoordinates([row, column], vertical ? 'down' : 'right', SHIP_LENGTHS[otherIndex]),
      )
      const shipCoordinates = listShipCoordinates(start, direction, SHIP_LENGTHS[shipIndex])
      const distances = shipCoordinates.flatMap(([row, column]) =>
        occupiedCoordinates.map((other) => Math.max(Math.abs(row - other[0]), Math.abs(column - other[1]))),
      )
      const isOffBoard = shipCoordinates.flat().some((index) => index < 0 || index > 9)
      const expected = isOffBoard ? 'does-not-fit' : ['overlaps', 'touches'][Math.min(...distances)]
      expect(
        findPlacementError(fleet, shipIndex, createPlacement(start, direction, SHIP_LENGTHS[shipIndex]))
          ?.kind,
      ).toBe(expected)
    },
  )
  fc.assert(property, { numRuns: 2000 })
})

test('rejects ships that touch diagonally', () => {
  const partialFleet = withPlacement(EMPTY_FLEET, 0, STACKED_FLEET[0])
  expect(findPlacementError(partialFleet, 4, { row: 1, column: 5, vertical: true })).toEqual({
    kind: 'touches',
    otherShipIndex: 0,
  })
})

test('rejects a sixth ship', () => {
  const extraPlacement = { row: 9, column: 8, vertical: false }
  expect(isFleetLegal(withPlacement(STACKED_FLEET, 4, extraPlacement))).toBe(true)
  expect(withPlacement(STACKED_FLEET, 5, extraPlacement)).toEqual(STACKED_FLEET)
  expect(isFleetLegal([...STACKED_FLEET, extraPlacement])).toBe(false)
})

test('random fleets are legal, and their cell frequencies match the exact probabilities', () => {
  const random = new Random(1)
  const fleets = Array.from({ length: 20_000 }, () => generateRandomFleet(random))
  expect(fleets.every(isFleetLegal)).toBe(true)
  const cells = fleets.flatMap(getFleetCells)
  const getFrequency = (symmetricCells) =>
    cells.filter((cell) => symmetricCells.includes(cell)).length / symmetricCells.length / fleets.length
  expect(getFrequency([0, 9, 90, 99])).toBeCloseTo(0.119285, 2)
  expect(getFrequency([4, 5, 40, 50, 49, 59, 94, 95])).toBeCloseTo(0.205214, 2)
  expect(getFrequency([44, 45, 54, 55])).toBeCloseTo(0.172107, 2)
})
