import type { Budget } from './budget'
import type { SweepOrder } from './sweep-order'

/**
 * Represents each layout of a region as a path from state 0 to the last state, with one edge per group.
 * A state is the mine count so far around each active clue; partial layouts with equal states are merged.
 */
export interface StateGraph {
  /** Three entries per edge: the source state, the target state, and the mine count of its group. */
  readonly edges: readonly number[]
  /** The offset in `edges` of each step's first edge, followed by `edges.length`. */
  readonly stepOffsets: readonly number[]
  readonly stateCount: number
}

export const EDGE_SIZE = 3

const SLOT_BITS = 3
const SLOT_MASK = 7
const SLOTS_PER_WORD = 10
const EDGE_COST = 12
const MAX_EDGES_PER_STEP = 2 ** 18

// Scratch buffers shared by all calls: allocating them would cost more than processing a small region.
const hashTable = new Int32Array(2 * MAX_EDGES_PER_STEP)
const clueWordIndices = new Int32Array(8)
const clueShifts = new Int32Array(8)

export function buildStateGraph(
  { steps, width }: SweepOrder,
  budget: Budget,
): StateGraph | 'impossible' | 'too-hard' {
  const wordCount = Math.ceil(width / SLOTS_PER_WORD)
  const edges: number[] = []
  const stepOffsets = [0]
  let sources: number[] = []
  let targets: number[] = []
  for (let wordIndex = 0; wordIndex < wordCount; wordIndex++) sources.push(0)
  let firstSource = 0
  let sourceCount = 1
  for (const { group, slots, remainingCellCounts } of steps) {
    const { clues, cells } = group
    const maxEdgeCount = sourceCount * (cells.length + 1)
    if (maxEdgeCount > MAX_EDGES_PER_STEP) return 'too-hard'
    const hashShift = Math.clz32(maxEdgeCount - 1) - 1
    const tableMask = -1 >>> hashShift
    for (let bucket = 0; bucket <= tableMask; bucket++) hashTable[bucket] = -1
    for (let index = 0; index < clues.length; index++) {
      clueWordIndices[index] = slots[index] / SLOTS_PER_WORD
      clueShifts[index] = (slots[index] % SLOTS_PER_WORD) * SLOT_BITS
    }
    let targetCount = 0
    for (let source = 0; source < sourceCount; source++) {
      const sourceOffset = source * wordCount
      let minMineCount = 0
      let maxMineCount = cells.length
      for (let index = 0; index < clues.length; index++) {
        const placedMineCount =
          (sources[sourceOffset + clueWordIndices[index]] >> clueShifts[index]) & SLOT_MASK
        maxMineCount = Math.min(maxMineCount, clues[index].missingMineCount - placedMineCount)
        minMineCount = Math.max(
          minMineCount,
          clues[index].missingMineCount - placedMineCount - remainingCellCounts[index],
        )
      }
      for (let mineCount = minMineCount; mineCount <= maxMineCount; mineCount++) {
        const targetOffset = targetCount * wordCount
        for (let wordIndex = 0; wordIndex < wordCount; wordIndex++)
          targets[targetOffset + wordIndex] = sources[sourceOffset + wordIndex]
        for (let index = 0; index < clues.length; index++) {
          // A completed clue resets its slot to zero, so that another clue can reuse it.
          const delta =
            remainingCellCounts[index] === 0 ? mineCount - clues[index].missingMineCount : mineCount
          targets[targetOffset + clueWordIndices[index]] += delta << clueShifts[index]
        }
        const target = internState(targets, targetCount, wordCount, hashShift)
        if (target === targetCount) targetCount++
        edges.push(firstSource + source, firstSource + sourceCount + target, mineCount)
      }
    }
    if (targetCount === 0) return 'impossible'
    if (!budget.tryConsume(targetCount * EDGE_COST)) return 'too-hard'
    stepOffsets.push(edges.length)
    firstSource += sourceCount
    sourceCount = targetCount
    const previousSources = sources
    sources = targets
    targets = previousSources
  }
  return { edges, stepOffsets, stateCount: firstSource + 1 }
}

/** Returns the index of the first state that equals `state`, which is `state` itself if it is new. */
function internState(states: readonly number[], state: number, wordCount: number, hashShift: number): number {
  const stateOffset = state * wordCount
  let hash = 0
  for (let wordIndex = 0; wordIndex < wordCount; wordIndex++)
    hash = Math.imul(hash ^ states[stateOffset + wordIndex], 0x9e3779b1)
  for (let bucket = hash >>> hashShift; ; bucket = (bucket + 1) & (-1 >>> hashShift)) {
    const existingState = hashTable[bucket]
    if (existingState < 0) return (hashTable[bucket] = state)
    let wordIndex = 0
    while (
      wordIndex < wordCount &&
      states[existingState * wordCount + wordIndex] === states[stateOffset + wordIndex]
    )
      wordIndex++
    if (wordIndex === wordCount) return existingState
  }
}
