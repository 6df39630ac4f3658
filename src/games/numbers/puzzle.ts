export const NUMBER_COUNT = 6
export const NUMBER_RANGE = { min: 1, max: 100 }
export const TARGET_RANGE = { min: 100, max: 999 }

export interface Puzzle {
  readonly numbers: readonly number[]
  readonly target: number
}

export const SCORE_BANDS = [
  { maxDistance: 0, score: 100 },
  { maxDistance: 5, score: 70 },
  { maxDistance: 10, score: 50 },
] as const

export const getScoreForDistance = (distance: number): number =>
  SCORE_BANDS.find(({ maxDistance }) => distance <= maxDistance)?.score ?? 0
