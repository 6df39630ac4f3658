import type { Random } from '@/core/random'
import { CELLS, getShipCells, SHIP_LENGTHS, NEIGHBORS_BY_CELL, type Fleet } from '../fleet'
import { reduceProblem } from '../heat-map/reduced-problem'
import { generateRandomFleet } from '../random-fleet'
import { estimateProbabilities } from './estimate'

/** More samples make the selected fleet harder to find, but less varied. */
const SAMPLE_COUNT = 64
/** The number of excluded cells that weigh as much as probability 1. Tuned by simulation. */
const PROBABILITY_WEIGHT = 260

/**
 * Scores how easy `fleet` is to find. A found ship excludes the cells around it, so ships whose margins
 * overlap the edge or each other reveal least. A short ship on low-probability cells is found last.
 */
function computeExposure(fleet: Fleet, probabilities: Float64Array): number {
  const isRevealed = new Uint8Array(CELLS.length)
  let weightedProbability = 0
  fleet.forEach((placement, shipIndex) => {
    for (const cell of getShipCells(placement, SHIP_LENGTHS[shipIndex])) {
      weightedProbability += probabilities[cell] / SHIP_LENGTHS[shipIndex] ** 2
      for (const neighbor of NEIGHBORS_BY_CELL[cell]) isRevealed[neighbor] = 1
    }
  })
  return isRevealed.reduce((sum, flag) => sum + flag) + PROBABILITY_WEIGHT * weightedProbability
}

/** Returns the fleet with the lowest exposure among `SAMPLE_COUNT` uniformly random fleets. */
export function generateExpertFleet(random: Random): Fleet {
  const estimate = estimateProbabilities(reduceProblem({ announcesSunk: false, getMark: () => 'unknown' }))
  if (!estimate) throw new RangeError(`SHIP_LENGTHS must fit on BOARD, got ${SHIP_LENGTHS.join(', ')}`)
  const fleets = Array.from({ length: SAMPLE_COUNT }, () => generateRandomFleet(random))
  const exposures = fleets.map((fleet) => computeExposure(fleet, estimate.cells))
  return fleets[exposures.indexOf(Math.min(...exposures))]
}
