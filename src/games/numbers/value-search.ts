import type { IntegerRange } from '@/core/integer'
import { calculateStep, OPERATORS, type Step } from './arithmetic'
import { NUMBER_COUNT } from './puzzle'

const SUBSET_COUNT = 1 << NUMBER_COUNT
/** Values below this are deduplicated per subset. Larger ones repeat too rarely to justify a lookup. */
const SMALL_VALUE_LIMIT = 1 << 15
/** Subsets of up to five numbers have under 177,000 expressions; the full set adds only small values. */
const CAPACITY = 177_000 + SMALL_VALUE_LIMIT

const SUBSETS_BY_SIZE = Array.from({ length: NUMBER_COUNT + 1 }, (_, size) =>
  [...Array(SUBSET_COUNT).keys()].filter((subset) => subset.toString(2).replaceAll('0', '').length === size),
)

/**
 * Enumerates the values reachable from each subset of six numbers, in order of subset size. A value from
 * k numbers takes k − 1 steps, so the first entry with a given value has the minimum step count.
 */
export class ValueSearch {
  readonly values = new Float64Array(CAPACITY)
  /** The number of entries in `values`. The first six are the input numbers. */
  entryCount = 0

  private readonly largerOperandIndices = new Int32Array(CAPACITY)
  private readonly smallerOperandIndices = new Int32Array(CAPACITY)
  private readonly subsetStarts = new Int32Array(SUBSET_COUNT)
  private readonly subsetEnds = new Int32Array(SUBSET_COUNT)
  /** For each value below `SMALL_VALUE_LIMIT`, the last subset that produced it. */
  private readonly lastSubsetByValue = new Uint8Array(SMALL_VALUE_LIMIT)

  reset(numbers: readonly number[]): void {
    this.lastSubsetByValue.fill(0)
    this.values.set(numbers)
    this.entryCount = NUMBER_COUNT
    for (let index = 0; index < NUMBER_COUNT; index++) {
      this.subsetStarts[1 << index] = index
      this.subsetEnds[1 << index] = index + 1
    }
  }

  /**
   * Adds the values that take `stepCount` steps; call it with increasing `stepCount`. The final step's values
   * are never operands, so only those in `finalRange` are stored. `finalRange.max` must be below 32,768.
   */
  addLayer(stepCount: number, finalRange: IntegerRange): void {
    const { min, max } = stepCount === NUMBER_COUNT - 1 ? finalRange : { min: 1, max: Infinity }
    for (const subset of SUBSETS_BY_SIZE[stepCount + 1]) {
      this.subsetStarts[subset] = this.entryCount
      // Descending submask enumeration visits each split of `subset` once before the halfway point.
      for (let part = (subset - 1) & subset; part > (subset ^ part); part = (part - 1) & subset) {
        this.combineSubsets(subset, part, min, max)
      }
      this.subsetEnds[subset] = this.entryCount
    }
  }

  reconstructSteps(entryIndex: number): Step[] {
    if (entryIndex < NUMBER_COUNT) return []
    const [largerIndex, smallerIndex] = [
      this.largerOperandIndices[entryIndex],
      this.smallerOperandIndices[entryIndex],
    ]
    const [step] = OPERATORS.flatMap((operator) => {
      const stepResult = calculateStep(this.values[largerIndex], operator, this.values[smallerIndex])
      return stepResult.ok && stepResult.value[3] === this.values[entryIndex] ? [stepResult.value] : []
    })
    return [...this.reconstructSteps(largerIndex), ...this.reconstructSteps(smallerIndex), step]
  }

  private combineSubsets(subset: number, part: number, min: number, max: number): void {
    const { values, subsetStarts, subsetEnds } = this
    const restStart = subsetStarts[subset ^ part]
    const restEnd = subsetEnds[subset ^ part]
    for (let partIndex = subsetStarts[part], partEnd = subsetEnds[part]; partIndex < partEnd; partIndex++) {
      for (let restIndex = restStart; restIndex < restEnd; restIndex++) {
        const largerIndex = values[partIndex] < values[restIndex] ? restIndex : partIndex
        const smallerIndex = partIndex + restIndex - largerIndex
        const high = values[largerIndex]
        const low = values[smallerIndex]
        const sum = high + low
        if (sum >= min && sum <= max) this.addEntry(subset, sum, largerIndex, smallerIndex)
        // A result equal to one of its operands is already reachable from a smaller subset.
        const difference = high - low
        if (difference >= min && difference <= max && difference !== low) {
          this.addEntry(subset, difference, largerIndex, smallerIndex)
        }
        if (low === 1) continue
        const product = high * low
        if (product >= min && product <= max) this.addEntry(subset, product, largerIndex, smallerIndex)
        if (high < min * low) continue
        const quotient = high / low
        if (quotient <= max && quotient === Math.floor(quotient) && quotient !== low) {
          this.addEntry(subset, quotient, largerIndex, smallerIndex)
        }
      }
    }
  }

  private addEntry(subset: number, value: number, largerIndex: number, smallerIndex: number): void {
    if (value < SMALL_VALUE_LIMIT) {
      if (this.lastSubsetByValue[value | 0] === subset) return
      this.lastSubsetByValue[value | 0] = subset
    }
    const entryIndex = this.entryCount++
    this.values[entryIndex] = value
    this.largerOperandIndices[entryIndex] = largerIndex
    this.smallerOperandIndices[entryIndex] = smallerIndex
  }
}
