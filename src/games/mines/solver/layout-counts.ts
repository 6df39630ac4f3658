import type { Budget } from './budget'

/**
 * Layout counts by number of mines: `logCounts[i]` is for `minMineCount + i` mines. Logarithms neither
 * overflow nor underflow, so `LOG_ZERO` means exactly that no such layout exists.
 */
export interface LayoutCounts {
  readonly minMineCount: number
  readonly logCounts: readonly number[]
  /** The two independent operands, if this is the result of a convolution. */
  readonly parts?: readonly [LayoutCounts, LayoutCounts]
}

export const LOG_ZERO = -Infinity

/** A term whose log ratio to another term is below this value is lost in floating-point rounding. */
const NEGLIGIBLE_LOG_RATIO = -45

/** Replaces any negligible probability, so that a possible event never rounds to zero. */
const MIN_PROBABILITY = 1e-100

/** Returns the positive `probability` times `exp(logFactor)`. The result is always positive. */
export const scaleProbability = (probability: number, logFactor: number): number =>
  logFactor < NEGLIGIBLE_LOG_RATIO
    ? MIN_PROBABILITY
    : logFactor === 0
      ? probability
      : probability * Math.exp(logFactor) + MIN_PROBABILITY

export function addLogs(first: number, second: number): number {
  if (first === LOG_ZERO) return second
  if (second === LOG_ZERO) return first
  return Math.max(first, second) + Math.log(1 + Math.exp(-Math.abs(first - second)))
}

export function createFilledArray(length: number, value: number): number[] {
  // Initializing with a non-integer gives all these arrays the same unboxed double representation.
  const array = [0.5]
  array[0] = value
  while (array.length < length) array.push(value)
  return array
}

const logFactorials = createFilledArray(1, 0)

export function computeLogBinomial(itemCount: number, selectedCount: number): number {
  if (selectedCount < 0 || selectedCount > itemCount) return LOG_ZERO
  for (let n = logFactorials.length; n <= itemCount; n++) {
    logFactorials.push(logFactorials[n - 1] + Math.log(n))
  }
  return logFactorials[itemCount] - logFactorials[selectedCount] - logFactorials[itemCount - selectedCount]
}

/** Convolves independent `regionCounts` as a balanced tree. Returns undefined if `budget` is exceeded. */
export function convolveAll(regionCounts: readonly LayoutCounts[], budget: Budget): LayoutCounts | undefined {
  if (regionCounts.length === 0) return { minMineCount: 0, logCounts: createFilledArray(1, 0) }
  const mineCountSpan = regionCounts.reduce((sum, { logCounts }) => sum + logCounts.length - 1, 0)
  if (!budget.tryConsume(mineCountSpan ** 2 / 16)) return undefined
  const convolveRange = (start: number, end: number): LayoutCounts => {
    const middle = (start + end) >> 1
    return end - start === 1
      ? regionCounts[start]
      : convolvePair(convolveRange(start, middle), convolveRange(middle, end))
  }
  return convolveRange(0, regionCounts.length)
}

function convolvePair(first: LayoutCounts, second: LayoutCounts): LayoutCounts {
  const left = first.logCounts
  const right = second.logCounts
  const logCounts = createFilledArray(left.length + right.length - 1, LOG_ZERO)
  for (let total = 0; total < logCounts.length; total++) {
    const start = Math.max(0, total - right.length + 1)
    const end = Math.min(total, left.length - 1)
    let maxTerm = LOG_ZERO
    for (let index = start; index <= end; index++) {
      const term = left[index] + right[total - index]
      if (term > maxTerm) maxTerm = term
    }
    logCounts[total] = maxTerm
    if (maxTerm === LOG_ZERO || start === end) continue
    let sum = 0
    for (let index = start; index <= end; index++) {
      const term = left[index] + right[total - index] - maxTerm
      if (term > NEGLIGIBLE_LOG_RATIO) sum += Math.exp(term)
    }
    logCounts[total] += Math.log(sum)
  }
  return { minMineCount: first.minMineCount + second.minMineCount, logCounts, parts: [first, second] }
}

/**
 * Takes the probability of each mine count of the convolved `layoutCounts`, and appends the mine count
 * probabilities of each of its leaves to `leafProbabilities`, in order.
 */
export function splitProbabilities(
  layoutCounts: LayoutCounts,
  probabilities: number[],
  leafProbabilities: number[][],
): void {
  if (!layoutCounts.parts) {
    leafProbabilities.push(probabilities)
    return
  }
  const left = layoutCounts.parts[0].logCounts
  const right = layoutCounts.parts[1].logCounts
  const leftProbabilities = createFilledArray(left.length, 0)
  const rightProbabilities = createFilledArray(right.length, 0)
  for (let total = 0; total < probabilities.length; total++) {
    if (probabilities[total] === 0) continue
    const end = Math.min(total, left.length - 1)
    for (let index = Math.max(0, total - right.length + 1); index <= end; index++) {
      const term = left[index] + right[total - index]
      if (term === LOG_ZERO) continue
      const contribution = scaleProbability(probabilities[total], term - layoutCounts.logCounts[total])
      leftProbabilities[index] += contribution
      rightProbabilities[total - index] += contribution
    }
  }
  splitProbabilities(layoutCounts.parts[0], leftProbabilities, leafProbabilities)
  splitProbabilities(layoutCounts.parts[1], rightProbabilities, leafProbabilities)
}

const MAX_UNCERTAIN_PROBABILITY = 1 - Number.EPSILON / 2

/** Returns exactly 0 only if `mineWeight` is 0, and exactly 1 only if `safeWeight` is 0. */
export const toMineProbability = (mineWeight: number, safeWeight: number): number =>
  safeWeight === 0 ? 1 : Math.min(mineWeight / (mineWeight + safeWeight), MAX_UNCERTAIN_PROBABILITY)
