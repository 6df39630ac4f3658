import { Random } from '@/core/random'
import type { Budget } from './budget'
import type { Constraints } from './constraints'
import { enumerateLayouts, MINE_VALUE } from './layouts'

interface Candidate {
  /** The cell's value in each layout; see `LayoutTable`. */
  readonly values: Uint8Array
  readonly safeCount: number
}

/** Returns the cell that wins the most of `layoutCount` layouts, or undefined if `budget` is exhausted. */
export function selectEndgameCell(
  constraints: Constraints,
  layoutCount: number,
  budget: Budget,
): number | undefined {
  const layoutTable = enumerateLayouts(constraints, layoutCount, budget)
  if (!layoutTable) return undefined
  const layouts = Array.from({ length: layoutCount }, (_, layout) => layout)
  const { bestValues } = new EndgameSearch(layoutCount, budget).findBestCandidate(
    layouts,
    layoutTable.cellValues,
    0,
  )
  return bestValues && budget.remaining >= 0
    ? layoutTable.cells[layoutTable.cellValues.indexOf(bestValues)]
    : undefined
}

class EndgameSearch {
  /** A random hash for each layout. The key of a set of layouts is the sum of their hashes. */
  private readonly layoutHashes: Float64Array
  private readonly transpositionTable = new Map<number, { winCount: number; isExact: boolean }>()

  constructor(
    layoutCount: number,
    private readonly budget: Budget,
  ) {
    const random = new Random(0)
    this.layoutHashes = new Float64Array(layoutCount).map(
      () => random.nextUint32() * 256 + random.nextInt(256),
    )
  }

  /** Returns the maximum number of `layouts` that can be won, or `lowerBound` if that is not smaller. */
  findBestCandidate(
    layouts: number[],
    cellValues: readonly Uint8Array[],
    lowerBound: number,
  ): { winCount: number; bestValues?: Uint8Array } {
    if (!this.budget.tryConsume((layouts.length + 8) * cellValues.length)) return { winCount: lowerBound }
    const candidates = findInformativeCandidates(layouts, cellValues)
    const informativeValues = candidates.map(({ values }) => values)
    let winCount = Math.max(lowerBound, candidates.length === 0 ? 1 : 0)
    let bestValues
    for (const candidate of candidates) {
      if (candidate.safeCount <= winCount) break
      const candidateWinCount = this.countWinsAfterOpening(candidate, layouts, informativeValues, winCount)
      if (candidateWinCount > winCount) {
        winCount = candidateWinCount
        bestValues = candidate.values
      }
      // Opening a cell that is safe in every layout has no risk, so no guess is better.
      if (candidate.safeCount === layouts.length) break
    }
    return { winCount, bestValues }
  }

  private countWinsAfterOpening(
    { values, safeCount }: Candidate,
    layouts: number[],
    cellValues: Uint8Array[],
    lowerBound: number,
  ) {
    const layoutsByNumber: number[][] = []
    for (const layout of layouts)
      if (values[layout] !== MINE_VALUE) (layoutsByNumber[values[layout]] ??= []).push(layout)
    let upperBound = safeCount
    for (const partition of layoutsByNumber) {
      if (!partition) continue
      upperBound -= partition.length
      upperBound += this.countWins(partition, cellValues, Math.max(lowerBound - upperBound, 0))
      if (upperBound <= lowerBound) break
    }
    return upperBound
  }

  private countWins(layouts: number[], cellValues: Uint8Array[], lowerBound: number): number {
    if (layouts.length === 1) return 1
    let key = 0
    for (const layout of layouts) key += this.layoutHashes[layout]
    const cachedEntry = this.transpositionTable.get(key)
    if (cachedEntry && (cachedEntry.isExact || cachedEntry.winCount <= lowerBound))
      return cachedEntry.winCount
    const { winCount } = this.findBestCandidate(layouts, cellValues, lowerBound)
    this.transpositionTable.set(key, { winCount, isExact: winCount > lowerBound })
    return winCount
  }
}

/** Returns the cells that can show more than one number, safest first. Other cells yield no information. */
function findInformativeCandidates(layouts: number[], cellValues: readonly Uint8Array[]): Candidate[] {
  const candidates: Candidate[] = []
  for (const values of cellValues) {
    let seenNumbersMask = 0
    let safeCount = 0
    for (let index = 0; index < layouts.length; index++) {
      const number = values[layouts[index]]
      seenNumbersMask |= 1 << number
      safeCount += number === MINE_VALUE ? 0 : 1
    }
    seenNumbersMask &= ~(1 << MINE_VALUE)
    if ((seenNumbersMask & (seenNumbersMask - 1)) === 0) continue
    let insertionIndex = candidates.length
    for (; insertionIndex > 0 && candidates[insertionIndex - 1].safeCount < safeCount; insertionIndex--)
      candidates[insertionIndex] = candidates[insertionIndex - 1]
    candidates[insertionIndex] = { values, safeCount }
  }
  return candidates
}
