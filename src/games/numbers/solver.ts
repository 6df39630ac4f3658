import type { Step } from './arithmetic'
import { NUMBER_COUNT, TARGET_RANGE, type Puzzle } from './puzzle'
import { ValueSearch } from './value-search'

export const SOLVER_TARGET_RANGE = { min: 1, max: 9999 }

export interface Solution {
  readonly value: number
  readonly steps: readonly Step[]
}

// Shared between calls: allocating its arrays costs more than a search.
const search = new ValueSearch()

/** Returns the value closest to `target`. Ties go to the fewest steps, then to the lower value. */
export function solvePuzzle({ numbers, target }: Puzzle): Solution {
  const { values } = search
  search.reset(numbers)
  let bestIndex = 0
  let bestDistance = Infinity
  for (let stepCount = 0, entryIndex = 0; stepCount < NUMBER_COUNT && bestDistance > 0; stepCount++) {
    const layerStartIndex = entryIndex
    const closerRange = { min: Math.max(1, target - bestDistance + 1), max: target + bestDistance - 1 }
    if (stepCount > 0) search.addLayer(stepCount, closerRange)
    for (; entryIndex < search.entryCount; entryIndex++) {
      const distance = Math.abs(values[entryIndex] - target)
      if (distance > bestDistance) continue
      if (
        distance < bestDistance ||
        (bestIndex >= layerStartIndex && values[entryIndex] < values[bestIndex])
      ) {
        bestIndex = entryIndex
        bestDistance = distance
      }
    }
  }
  return { value: values[bestIndex], steps: search.reconstructSteps(bestIndex) }
}

/** Returns the minimum step count for each target in `TARGET_RANGE` that is reachable from `numbers`. */
export function findReachableTargets(numbers: readonly number[]): Map<number, number> {
  const stepCountByTarget = new Map<number, number>()
  search.reset(numbers)
  for (let stepCount = 0, entryIndex = 0; stepCount < NUMBER_COUNT; stepCount++) {
    if (stepCount > 0) search.addLayer(stepCount, TARGET_RANGE)
    for (; entryIndex < search.entryCount; entryIndex++) {
      const value = search.values[entryIndex]
      const isTarget = value >= TARGET_RANGE.min && value <= TARGET_RANGE.max
      if (isTarget && !stepCountByTarget.has(value)) stepCountByTarget.set(value, stepCount)
    }
  }
  return stepCountByTarget
}
