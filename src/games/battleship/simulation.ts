import { Random } from '@/core/random'
import { generateComputerFleet } from './computer'
import { HITS_TO_WIN, type Fleet } from './fleet'
import type { InitialState } from './game'
import { LEVELS, SHOT_STRATEGIES, type Level } from './opponent'
import { generateRandomFleet } from './random-fleet'
import type { BattleSettings } from './save-schema'
import { FleetBoard } from './fleet-board'

/** Generates each computer's fleet at its own level, as in a game against a human. */
export function generateComputerMatch({
  firstLevel,
  level,
  seed,
  announceSunk,
}: BattleSettings): InitialState {
  const random = new Random(seed)
  return {
    fleets: [generateComputerFleet(firstLevel, random), generateComputerFleet(level, random)],
    announceSunk,
  }
}

/** Returns the cells that `level` shoots at, in order, until `fleet` is sunk. */
export function simulateShots(fleet: Fleet, level: Level, announceSunk: boolean, random: Random): number[] {
  const board = new FleetBoard(fleet, announceSunk)
  const shots = []
  while (board.hitsTaken < HITS_TO_WIN) {
    const cell = SHOT_STRATEGIES[level](board.view, random)
    board.receiveShot(cell)
    shots.push(cell)
  }
  return shots
}

/** Returns the shot count of each of `LEVELS` against the same uniformly random fleet. */
export function compareLevels(seed: number, gameIndex: number, announceSunk: boolean): number[] {
  const random = new Random(seed, gameIndex)
  const fleet = generateRandomFleet(random)
  return LEVELS.map((level) => simulateShots(fleet, level, announceSunk, random).length)
}

const BIN_WIDTH = 5

/** From 16–20 to 96–100 shots: a game takes at least 17 and at most 100. */
export const HISTOGRAM_BINS = Array.from({ length: 17 }, (_, binIndex) => ({
  from: 16 + binIndex * BIN_WIDTH,
  to: 15 + (binIndex + 1) * BIN_WIDTH,
}))

export function summarizeShotCounts(shotCounts: readonly number[]) {
  return {
    mean: shotCounts.reduce((sum, count) => sum + count, 0) / shotCounts.length,
    min: Math.min(...shotCounts),
    max: Math.max(...shotCounts),
    histogram: HISTOGRAM_BINS.map(
      ({ from, to }) => shotCounts.filter((count) => count >= from && count <= to).length,
    ),
  }
}
