import { Random } from '@/core/random'
import { generatePuzzle, type Difficulty } from '@/games/numbers/initial-state'
import type { Puzzle } from '@/games/numbers/puzzle'
import { generateRacks } from '@/games/word/initial-state'

export const TEAM_COUNT_RANGE = { min: 1, max: 6 }
export const MAX_TEAM_NAME_LENGTH = 20

export interface Settings {
  /** Team names; an empty string selects the default name. A single entry means a solo game. */
  readonly teams: readonly string[]
  readonly roundCount: number
  readonly difficulty: Difficulty
  readonly timeLimitSeconds: number
}

export const DEFAULT_SETTINGS: Settings = {
  teams: ['', ''],
  roundCount: 6,
  difficulty: 'medium',
  timeLimitSeconds: 60,
}

export type Question =
  { readonly kind: 'word'; readonly rack: string } | ({ readonly kind: 'numbers' } & Puzzle)

export interface InitialState {
  readonly teamCount: number
  readonly questions: readonly Question[]
}

/** Alternates word and numbers rounds. Each round uses a separate random stream. */
export function generateMatch({ teams, roundCount, difficulty }: Settings, seed: number): InitialState {
  const questions = generateRacks(roundCount, seed).map((rack, roundIndex): Question =>
    roundIndex % 2 === 0
      ? { kind: 'word', rack }
      : { kind: 'numbers', ...generatePuzzle(difficulty, new Random(seed, roundIndex)) },
  )
  return { teamCount: teams.length, questions }
}
