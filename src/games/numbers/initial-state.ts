import { Random } from '@/core/random'
import { NUMBER_COUNT, TARGET_RANGE, type Puzzle } from './puzzle'
import { findReachableTargets } from './solver'

export const DIFFICULTIES = ['easy', 'medium', 'hard', 'random'] as const
export type Difficulty = (typeof DIFFICULTIES)[number]

export const ROUND_COUNT_RANGE = { min: 1, max: 20 }
/** In seconds; 0 means no time limit. */
export const TIME_LIMITS = [0, 30, 45, 60, 90, 120] as const

export interface Settings {
  readonly roundCount: number
  readonly difficulty: Difficulty
  readonly timeLimitSeconds: number
}

export const DEFAULT_SETTINGS: Settings = { roundCount: 5, difficulty: 'medium', timeLimitSeconds: 0 }

export type InitialState = readonly Puzzle[]

// Changing these three constants, or the order of the random draws below, changes the puzzles of every seed.
const STEP_COUNTS_BY_DIFFICULTY = { easy: [1, 2], medium: [3], hard: [4, 5] }
const SMALL_TILES = [1, 2, 3, 4, 5, 6, 7, 8, 9].flatMap((number) => [number, number])
const LARGE_TILES = [25, 50, 75, 100]

const ALL_TARGETS = [...Array(TARGET_RANGE.max + 1).keys()].slice(TARGET_RANGE.min)

/** Returns the targets in ascending order, so that generation is independent of the solver's search order. */
function listTargets(numbers: readonly number[], difficulty: Difficulty): number[] {
  if (difficulty === 'random') return ALL_TARGETS
  const stepCountByTarget = findReachableTargets(numbers)
  return ALL_TARGETS.filter((target) =>
    STEP_COUNTS_BY_DIFFICULTY[difficulty].includes(stepCountByTarget.get(target) ?? 0),
  )
}

export function generatePuzzle(difficulty: Difficulty, random: Random): Puzzle {
  for (;;) {
    const smallTiles = random.shuffle([...SMALL_TILES], NUMBER_COUNT - 1).slice(0, NUMBER_COUNT - 1)
    const numbers = [...smallTiles, random.pickItem(LARGE_TILES)]
    const targets = listTargets(numbers, difficulty)
    if (targets.length > 0) return { numbers, target: random.pickItem(targets) }
  }
}

export const generatePuzzles = ({ roundCount, difficulty }: Settings, seed: number): InitialState =>
  Array.from({ length: roundCount }, (_, roundIndex) =>
    generatePuzzle(difficulty, new Random(seed, roundIndex)),
  )
