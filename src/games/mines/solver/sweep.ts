import type { Budget } from './budget'
import type { CellGroup } from './frontier'
import { planSweepOrder, type SweepStep } from './sweep-order'
import { buildStateGraph, EDGE_SIZE, type StateGraph } from './state-graph'
import {
  addLogs,
  toMineProbability,
  createFilledArray,
  computeLogBinomial,
  LOG_ZERO,
  scaleProbability,
  type LayoutCounts,
} from './layout-counts'

/** The number of partial layouts of a region, for each state and each mine count on a path to it. */
export interface Sweep {
  readonly steps: readonly SweepStep[]
  readonly graph: StateGraph
  /** For each state, the minimum mine count of a path to it. */
  readonly minMineCounts: readonly number[]
  /** For each state, the offset of its counts in `logCounts`. A dead-end state has an empty range. */
  readonly countOffsets: readonly number[]
  readonly logCounts: readonly number[]
  readonly layoutCounts: LayoutCounts
}

const COUNT_COST = 4

export function sweepRegion(region: readonly CellGroup[], budget: Budget): Sweep | 'impossible' | 'too-hard' {
  const sweepOrder = planSweepOrder(region)
  if (!sweepOrder) return 'too-hard'
  const graph = buildStateGraph(sweepOrder, budget)
  if (typeof graph === 'string') return graph
  const { edges, stepOffsets, stateCount } = graph
  const { minMineCounts, countOffsets } = computeCountOffsets(graph)
  if (!budget.tryConsume(countOffsets[stateCount] * COUNT_COST)) return 'too-hard'
  const logCounts = createFilledArray(countOffsets[stateCount], LOG_ZERO)
  logCounts[0] = 0
  for (let stepIndex = 0; stepIndex < sweepOrder.steps.length; stepIndex++) {
    const cellCount = sweepOrder.steps[stepIndex].group.cells.length
    for (
      let edgeOffset = stepOffsets[stepIndex];
      edgeOffset < stepOffsets[stepIndex + 1];
      edgeOffset += EDGE_SIZE
    ) {
      const source = edges[edgeOffset]
      const target = edges[edgeOffset + 1]
      const mineCount = edges[edgeOffset + 2]
      if (countOffsets[target] === countOffsets[target + 1]) continue
      const logCombinations = computeLogBinomial(cellCount, mineCount)
      let targetIndex = countOffsets[target] + minMineCounts[source] + mineCount - minMineCounts[target]
      for (
        let sourceIndex = countOffsets[source];
        sourceIndex < countOffsets[source + 1];
        sourceIndex++, targetIndex++
      ) {
        logCounts[targetIndex] = addLogs(logCounts[targetIndex], logCounts[sourceIndex] + logCombinations)
      }
    }
  }
  const layoutCounts = {
    minMineCount: minMineCounts[stateCount - 1],
    logCounts: logCounts.slice(countOffsets[stateCount - 1]),
  }
  return { steps: sweepOrder.steps, graph, minMineCounts, countOffsets, logCounts, layoutCounts }
}

function computeCountOffsets({ edges, stateCount }: StateGraph) {
  const minMineCounts = [0]
  const maxMineCounts = [0]
  const reachesFinalState = [false]
  for (let edgeOffset = 0; edgeOffset < edges.length; edgeOffset += EDGE_SIZE) {
    const target = edges[edgeOffset + 1]
    const pathMinMineCount = minMineCounts[edges[edgeOffset]] + edges[edgeOffset + 2]
    const pathMaxMineCount = maxMineCounts[edges[edgeOffset]] + edges[edgeOffset + 2]
    // States are numbered in the order in which edges first reach them.
    if (target === minMineCounts.length) {
      minMineCounts.push(pathMinMineCount)
      maxMineCounts.push(pathMaxMineCount)
      reachesFinalState.push(target === stateCount - 1)
    } else {
      minMineCounts[target] = Math.min(minMineCounts[target], pathMinMineCount)
      maxMineCounts[target] = Math.max(maxMineCounts[target], pathMaxMineCount)
    }
  }
  for (let edgeOffset = edges.length - EDGE_SIZE; edgeOffset >= 0; edgeOffset -= EDGE_SIZE) {
    if (reachesFinalState[edges[edgeOffset + 1]]) reachesFinalState[edges[edgeOffset]] = true
  }
  const countOffsets = [0]
  for (let state = 0; state < stateCount; state++) {
    countOffsets.push(
      countOffsets[state] + (reachesFinalState[state] ? maxMineCounts[state] - minMineCounts[state] + 1 : 0),
    )
  }
  return { minMineCounts, countOffsets }
}

/** Backward pass: derives each cell's entry in `probabilities` from the region's `mineCountProbabilities`. */
export function fillCellProbabilities(
  sweep: Sweep,
  mineCountProbabilities: readonly number[],
  probabilities: Float64Array,
): void {
  const { steps, minMineCounts, countOffsets, logCounts } = sweep
  const { edges, stepOffsets, stateCount } = sweep.graph
  const flow = createFilledArray(countOffsets[stateCount - 1], 0)
  for (const probability of mineCountProbabilities) flow.push(probability)
  for (let stepIndex = steps.length - 1; stepIndex >= 0; stepIndex--) {
    const { cells } = steps[stepIndex].group
    let mineWeight = 0
    let safeWeight = 0
    for (
      let edgeOffset = stepOffsets[stepIndex];
      edgeOffset < stepOffsets[stepIndex + 1];
      edgeOffset += EDGE_SIZE
    ) {
      const source = edges[edgeOffset]
      const target = edges[edgeOffset + 1]
      const mineCount = edges[edgeOffset + 2]
      if (countOffsets[target] === countOffsets[target + 1]) continue
      const logCombinations = computeLogBinomial(cells.length, mineCount)
      let targetIndex = countOffsets[target] + minMineCounts[source] + mineCount - minMineCounts[target]
      for (
        let sourceIndex = countOffsets[source];
        sourceIndex < countOffsets[source + 1];
        sourceIndex++, targetIndex++
      ) {
        if (flow[targetIndex] === 0 || logCounts[sourceIndex] === LOG_ZERO) continue
        const contribution = scaleProbability(
          flow[targetIndex],
          logCounts[sourceIndex] + logCombinations - logCounts[targetIndex],
        )
        flow[sourceIndex] += contribution
        mineWeight += contribution * mineCount
        safeWeight += contribution * (cells.length - mineCount)
      }
    }
    const probability = toMineProbability(mineWeight, safeWeight)
    for (const cell of cells) probabilities[cell] = probability
  }
}
