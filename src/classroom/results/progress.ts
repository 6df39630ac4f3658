import type { Score } from '@/core/settings-codec'
import { compareScores, type GameResult } from './game-result'

const MAX_BUCKET_COUNT = 40

export interface ProgressBucket {
  /** The one-based number of the last game in the bucket. */
  readonly lastGameNumber: number
  /** The mean scores of the bucket's unassisted and assisted games; `undefined` if it has none. */
  readonly unassisted?: Score
  readonly assisted?: Score
}

export const findBestResult = (results: readonly GameResult[]): GameResult | undefined =>
  results.reduce<GameResult | undefined>(
    (best, result) => (best && compareScores(best, result) <= 0 ? best : result),
    undefined,
  )

function computeMeanScore(results: readonly GameResult[]): Score | undefined {
  const computeMean = (field: keyof Score) =>
    results.reduce((sum, result) => sum + result[field], 0) / results.length
  return results.length > 0 ? { points: computeMean('points'), cost: computeMean('cost') } : undefined
}

/** Groups `results` chronologically into at most `MAX_BUCKET_COUNT` buckets, one game each if they fit. */
export function computeProgressBuckets(results: readonly GameResult[]): ProgressBucket[] {
  const sortedResults = [...results].sort((a, b) => a.startedAt - b.startedAt)
  const bucketSize = Math.ceil(sortedResults.length / MAX_BUCKET_COUNT) || 1
  return Array.from({ length: Math.ceil(sortedResults.length / bucketSize) }, (_, index) => {
    const bucketResults = sortedResults.slice(index * bucketSize, (index + 1) * bucketSize)
    return {
      lastGameNumber: index * bucketSize + bucketResults.length,
      unassisted: computeMeanScore(bucketResults.filter(({ assisted }) => !assisted)),
      assisted: computeMeanScore(bucketResults.filter(({ assisted }) => assisted)),
    }
  })
}
