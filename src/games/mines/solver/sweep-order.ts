import { computeBranchOrder } from './branch-order'
import type { Clue, CellGroup } from './frontier'

/**
 * One step of a sweep. The mine count of `group.clues[i]` is stored in `slots[i]`, and after this step
 * that clue has `remainingCellCounts[i]` unprocessed cells.
 */
export interface SweepStep {
  readonly group: CellGroup
  readonly slots: readonly number[]
  readonly remainingCellCounts: readonly number[]
}

export interface SweepOrder {
  readonly steps: readonly SweepStep[]
  /** The maximum number of clues that are active (partly processed) at once. */
  readonly width: number
  /** An estimate of the total number of states over all steps. */
  readonly estimatedCost: number
}

const MAX_WIDTH = 80
const MAX_GREEDY_COST_PER_STEP = 100
const STATE_GROWTH_PER_CLUE = 1.6

/** Orders `region` so that few clues are active at once. Returns undefined if it exceeds `MAX_WIDTH`. */
export function planSweepOrder(region: readonly CellGroup[]): SweepOrder | undefined {
  const greedyOrder = buildSweepOrder((activeClues, stepIndex) =>
    stepIndex === 0 ? region.at(-1) : findCheapestGroup(activeClues),
  )
  if (greedyOrder && greedyOrder.estimatedCost <= region.length * MAX_GREEDY_COST_PER_STEP) return greedyOrder
  const groupOrder = computeBranchOrder(region)
  if (!groupOrder) return greedyOrder
  for (const clue of region.flatMap(({ clues }) => clues)) {
    clue.unorderedCellCount = clue.cellCount
    clue.slot = -1
  }
  const branchingOrder = buildSweepOrder((_, stepIndex) => groupOrder[stepIndex])
  return branchingOrder && (!greedyOrder || branchingOrder.estimatedCost < greedyOrder.estimatedCost)
    ? branchingOrder
    : greedyOrder
}

function buildSweepOrder(
  getNextGroup: (activeClues: readonly Clue[], stepIndex: number) => CellGroup | undefined,
): SweepOrder | undefined {
  const steps: SweepStep[] = []
  const activeClues: Clue[] = []
  const freeSlots: number[] = []
  let width = 0
  let estimatedCost = 0
  let estimatedStateCount = 1
  for (let group; (group = getNextGroup(activeClues, steps.length));) {
    group.isOrdered = true
    const slots: number[] = []
    const remainingCellCounts: number[] = []
    for (const clue of group.clues) {
      if (clue.slot < 0) {
        clue.slot = freeSlots.pop() ?? width++
        activeClues.push(clue)
        estimatedStateCount *= STATE_GROWTH_PER_CLUE
      }
      slots.push(clue.slot)
      remainingCellCounts.push((clue.unorderedCellCount -= group.cells.length))
    }
    let activeCount = 0
    for (const clue of activeClues) {
      if (clue.unorderedCellCount > 0) activeClues[activeCount++] = clue
      else freeSlots.push(clue.slot)
    }
    for (; activeClues.length > activeCount; estimatedStateCount /= STATE_GROWTH_PER_CLUE) activeClues.pop()
    if (width > MAX_WIDTH) return undefined
    estimatedCost += estimatedStateCount
    steps.push({ group, slots, remainingCellCounts })
  }
  return { steps, width, estimatedCost }
}

/** A group costs 1 per clue that it activates, minus its fraction of each clue's remaining cells. */
function findCheapestGroup(activeClues: readonly Clue[]): CellGroup | undefined {
  let cheapest: CellGroup | undefined
  let minCost = Infinity
  for (const { groups } of activeClues) {
    for (const group of groups) {
      if (group.isOrdered) continue
      let cost = 0
      for (const clue of group.clues)
        cost += (clue.slot < 0 ? 1 : 0) - group.cells.length / clue.unorderedCellCount
      if (cost >= minCost) continue
      minCost = cost
      cheapest = group
    }
  }
  return cheapest
}
