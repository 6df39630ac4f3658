// Estimates each placement's probability in a fraction of the exact count's time. Enumerates every way to
// cover the hits, counts the other ships independently, then corrects for pairwise conflicts.
import { CELLS } from '../fleet'
import {
  DISTINCT_LENGTHS,
  PLACEMENTS,
  type IndexedPlacement,
  type ReducedProblem,
} from '../heat-map/reduced-problem'
import { countLayouts } from '../heat-map/sweep'

/** Up to this many candidates the exact count is cheap, and the estimate is least accurate. */
const MAX_EXACT_CANDIDATE_COUNT = 120
/** Exceeded only with scattered hits, which the expert's own shots never produce. */
const MAX_COVERING_COUNT = 2000

const BITSET_WORD_COUNT = Math.ceil(PLACEMENTS.length / 32)

function toBitset(placements: readonly IndexedPlacement[]): Int32Array {
  const bitset = new Int32Array(BITSET_WORD_COUNT)
  for (const { id } of placements) bitset[id >> 5] |= 1 << id
  return bitset
}

const PLACEMENT_BITSETS_BY_CELL = CELLS.map(() => new Int32Array(BITSET_WORD_COUNT))
for (const { id, cells } of PLACEMENTS)
  for (const cell of cells) PLACEMENT_BITSETS_BY_CELL[cell][id >> 5] |= 1 << id

function computeConflicts({ cells, margin }: IndexedPlacement): Int32Array {
  const bitset = new Int32Array(BITSET_WORD_COUNT)
  for (const cell of [...cells, ...margin])
    for (let wordIndex = 0; wordIndex < BITSET_WORD_COUNT; wordIndex++)
      bitset[wordIndex] |= PLACEMENT_BITSETS_BY_CELL[cell][wordIndex]
  return bitset
}

const conflictCache = PLACEMENTS.map((): Int32Array | undefined => undefined)

/** Returns the bitset of placements that overlap or touch `placement`. Lazy, to keep startup fast. */
const getConflicts = (placement: IndexedPlacement) =>
  (conflictCache[placement.id] ??= computeConflicts(placement))

const hasConflict = (first: IndexedPlacement, { id }: IndexedPlacement) =>
  ((getConflicts(first)[id >> 5] >> id) & 1) === 1

function countCommonBits(first: Int32Array, second: Int32Array): number {
  let count = 0
  for (let wordIndex = 0; wordIndex < BITSET_WORD_COUNT; wordIndex++) {
    let bits = first[wordIndex] & second[wordIndex]
    if (bits === 0) continue
    bits -= (bits >>> 1) & 0x55555555
    bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333)
    count += Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24
  }
  return count
}

/** Returns each candidate's probability of touching no other ship, if those were placed at random. */
function computeNoConflictProbabilities(
  candidates: readonly IndexedPlacement[],
  remainingShipCounts: readonly number[],
): number[] {
  const probabilities = candidates.map(() => 1)
  remainingShipCounts.forEach((shipCount, lengthIndex) => {
    const sameLengthCandidates = candidates.filter((candidate) => candidate.lengthIndex === lengthIndex)
    const bitset = toBitset(sameLengthCandidates)
    for (let index = 0; index < candidates.length && sameLengthCandidates.length > 0; index++) {
      const noConflictFraction =
        1 - countCommonBits(getConflicts(candidates[index]), bitset) / sameLengthCandidates.length
      for (
        let shipNumber = candidates[index].lengthIndex === lengthIndex ? 1 : 0;
        shipNumber < shipCount;
        shipNumber++
      )
        probabilities[index] *= noConflictFraction
    }
  })
  return probabilities
}

class LayoutEstimator {
  readonly placementCounts = new Float64Array(PLACEMENTS.length)
  layoutCount = 0
  coveringCount = 0

  enumerateCoverings({ fixedShips, remainingShipCounts, candidates, uncoveredHits }: ReducedProblem): void {
    if (uncoveredHits.length === 0)
      return this.countRemainingShips(fixedShips, candidates, remainingShipCounts)
    for (const placement of candidates.filter(({ cells }) => cells.includes(uncoveredHits[0]))) {
      if (++this.coveringCount > MAX_COVERING_COUNT) return
      const nextShipCounts = remainingShipCounts.map((shipCount, lengthIndex) =>
        lengthIndex === placement.lengthIndex ? shipCount - 1 : shipCount,
      )
      this.enumerateCoverings({
        fixedShips: [...fixedShips, placement],
        remainingShipCounts: nextShipCounts,
        candidates: candidates.filter(
          (other) => nextShipCounts[other.lengthIndex] > 0 && !hasConflict(placement, other),
        ),
        uncoveredHits: uncoveredHits.filter((cell) => !placement.cells.includes(cell)),
      })
    }
  }

  private countRemainingShips(
    placedShips: readonly IndexedPlacement[],
    candidates: readonly IndexedPlacement[],
    remainingShipCounts: readonly number[],
  ) {
    // The correction matters when there are no hits to cover. Per covering, it costs more than it gains.
    const weights =
      placedShips.length === 0 ? computeNoConflictProbabilities(candidates, remainingShipCounts) : null
    const totalWeights = new Float64Array(DISTINCT_LENGTHS.length)
    for (let index = 0; index < candidates.length; index++)
      totalWeights[candidates[index].lengthIndex] += weights ? weights[index] : 1
    let layoutCount = 1
    remainingShipCounts.forEach((shipCount, lengthIndex) => {
      for (let shipNumber = 1; shipNumber <= shipCount; shipNumber++)
        layoutCount *= totalWeights[lengthIndex] / shipNumber
    })
    if (layoutCount === 0) return
    this.layoutCount += layoutCount
    for (const { id } of placedShips) this.placementCounts[id] += layoutCount
    for (let index = 0; index < candidates.length; index++) {
      const { id, lengthIndex } = candidates[index]
      this.placementCounts[id] +=
        (layoutCount * remainingShipCounts[lengthIndex] * (weights ? weights[index] : 1)) /
        totalWeights[lengthIndex]
    }
  }
}

function estimateLayoutCounts(problem: ReducedProblem): LayoutEstimator | null {
  if (problem.candidates.length <= MAX_EXACT_CANDIDATE_COUNT) return null
  const estimator = new LayoutEstimator()
  estimator.enumerateCoverings({ ...problem, fixedShips: [] })
  return estimator.coveringCount > MAX_COVERING_COUNT ? null : estimator
}

export interface EstimatedProbabilities {
  /** Probabilities by placement id and by cell index. Both exclude the fixed ships. */
  readonly placements: Float64Array
  readonly cells: Float64Array
}

/** Returns `null` if `problem` is detected to have no valid layout. */
export function estimateProbabilities(problem: ReducedProblem): EstimatedProbabilities | null {
  const { layoutCount, placementCounts } = estimateLayoutCounts(problem) ?? countLayouts(problem)
  if (layoutCount === 0) return null
  const cellProbabilities = new Float64Array(CELLS.length)
  for (const { id, cells } of problem.candidates) {
    placementCounts[id] /= layoutCount
    for (const cell of cells) cellProbabilities[cell] += placementCounts[id]
  }
  return { placements: placementCounts, cells: cellProbabilities }
}
