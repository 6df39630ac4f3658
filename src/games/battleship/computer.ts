import { toCoordinates, type Coordinates } from '@/core/grid'
import { Random } from '@/core/random'
import { generateExpertFleet } from './expert/fleet'
import { BOARD, type Fleet } from './fleet'
import type { InitialState, BattleshipGame, Side } from './game'
import { SHOT_STRATEGIES, type Level } from './opponent'
import { generateRandomFleet } from './random-fleet'

export const PLAYER = 0 satisfies Side
export const COMPUTER = 1 satisfies Side

export interface Settings {
  readonly level: Level
  readonly announceSunk: boolean
  readonly seed: number
}

export const generateComputerFleet = (level: Level, random: Random): Fleet =>
  level === 'expert' ? generateExpertFleet(random) : generateRandomFleet(random)

export const generateVersusComputer = (
  playerFleet: Fleet,
  { level, seed, announceSunk }: Settings,
): InitialState => ({
  fleets: [playerFleet, generateComputerFleet(level, new Random(seed))],
  announceSunk,
})

/** Uses a separate random stream per shot, so a loaded game continues with the same shots. */
export function chooseComputerShot(game: BattleshipGame, { level, seed }: Settings): Coordinates {
  const random = new Random(seed, 1 + game.shots.length)
  return toCoordinates(BOARD, SHOT_STRATEGIES[level](game.getTargetBoard(game.turn).view, random))
}
