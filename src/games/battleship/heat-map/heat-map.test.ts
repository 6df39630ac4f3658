import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Random } from '@/core/random'
import { CELLS, getShipCells, findPlacementError, SHIP_LENGTHS } from '../fleet'
import { listPlacements, generateRandomFleet } from '../random-fleet'
import { getFleetCells } from '../testing/fleets'
import { FleetBoard } from '../fleet-board'
import { computeHeatMap } from '.'

const createView = (marks, announcesSunk = false) => ({
  announcesSunk,
  getMark: (cell) => marks[cell] ?? 'unknown',
})

/** Enumerates every fleet that avoids the misses, and counts those that produce the marks in `view`. */
function computeByBruteForce(view) {
  const shots = CELLS.filter((cell) => view.getMark(cell) !== 'unknown')
  const hitCells = shots.filter((cell) => view.getMark(cell) !== 'miss')
  const placementsByShip = SHIP_LENGTHS.map((length) =>
    listPlacements(length).filter((placement) =>
      getShipCells(placement, length).every((cell) => view.getMark(cell) !== 'miss'),
    ),
  )
  const fleetCountByCell = CELLS.map(() => 0)
  let fleetCount = 0
  function placeNextShip(fleet) {
    if (fleet.length < SHIP_LENGTHS.length) {
      for (const placement of placementsByShip[fleet.length]) {
        if (!findPlacementError(fleet, fleet.length, placement)) placeNextShip([...fleet, placement])
      }
      return
    }
    const cells = getFleetCells(fleet)
    if (!hitCells.every((cell) => cells.includes(cell))) return
    const board = new FleetBoard(fleet, view.announcesSunk)
    for (const cell of shots) board.receiveShot(cell)
    if (shots.some((cell) => board.view.getMark(cell) !== view.getMark(cell))) return
    fleetCount++
    for (const cell of cells) fleetCountByCell[cell]++
  }
  placeNextShip([])
  // Swapping the two ships of length 3 gives the same layout.
  return {
    layoutCount: fleetCount / 2,
    probabilities: Float64Array.from(fleetCountByCell, (count) => count && count / fleetCount),
  }
}

test('the empty board has the known layout count, and probabilities that sum to 17', () => {
  const { layoutCount, probabilities } = computeHeatMap(createView({}))
  expect(layoutCount).toBe(1_925_751_392)
  expect(probabilities.reduce((sum, probability) => sum + probability)).toBeCloseTo(17, 9)
  expect(probabilities[0]).toBeCloseTo(0.119285, 6)
  expect(probabilities[44]).toBeCloseTo(0.172107, 6)
})

test('matches brute force on late-game boards, including those with one corrupted mark', () => {
  const corruptionArbitrary = fc.option(fc.tuple(fc.nat(99), fc.constantFrom('hit', 'miss', 'sunk')), {
    freq: 2,
  })
  fc.assert(
    fc.property(
      fc.nat(),
      fc.boolean(),
      fc.nat(17),
      corruptionArbitrary,
      (seed, announceSunk, hitCount, corruption) => {
        const random = new Random(seed)
        const board = new FleetBoard(generateRandomFleet(random), announceSunk)
        const cells = random.shuffle([...CELLS])
        for (const cell of cells.filter((cell) => !board.hasShipAt(cell)).slice(0, 62))
          board.receiveShot(cell)
        for (const cell of cells.filter((cell) => board.hasShipAt(cell)).slice(0, hitCount))
          board.receiveShot(cell)
        const marks = CELLS.map(board.view.getMark)
        if (corruption && (announceSunk || corruption[1] !== 'sunk')) marks[corruption[0]] = corruption[1]
        const view = createView(marks, announceSunk)
        expect(computeHeatMap(view)).toEqual(computeByBruteForce(view))
      },
    ),
    { numRuns: 80 },
  )
})

test('diagonally adjacent hits have no valid layout', () => {
  expect(computeHeatMap(createView({ 0: 'hit', 11: 'hit' }))).toEqual({
    layoutCount: 0,
    probabilities: new Float64Array(100),
  })
})
