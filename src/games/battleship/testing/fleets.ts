import { Random } from '@/core/random'
import { getShipCells, SHIP_LENGTHS } from '../fleet'
import { simulateShots } from '../simulation'

/** A fleet with each ship horizontal in column 0, on every other row. */
export const STACKED_FLEET = SHIP_LENGTHS.map((_, shipIndex) => ({
  row: shipIndex * 2,
  column: 0,
  vertical: false,
}))

/** The text game inputs that start a game and place `STACKED_FLEET`. */
export const STACKED_FLEET_INPUTS = [
  1,
  ...STACKED_FLEET.flatMap(({ row }, shipIndex) => [shipIndex + 1, row + 1, 1, 4]),
]

export const getFleetCells = (fleet) =>
  fleet.flatMap((placement, shipIndex) => getShipCells(placement, SHIP_LENGTHS[shipIndex]))

export const simulateSeededShots = (fleet, level, announceSunk, seed) =>
  simulateShots(fleet, level, announceSunk, new Random(seed, 1))
