import type { Budget } from './budget'
import { findRegions } from './frontier'
import type { Constraints } from './constraints'

export const MINE_VALUE = 9

/**
 * All consistent layouts. `cellValues[i][layout]` is `MINE_VALUE` if `cells[i]` is a mine in that layout,
 * and otherwise the number of mines among its undecided neighbors.
 */
export interface LayoutTable {
  readonly cells: readonly number[]
  readonly cellValues: readonly Uint8Array[]
}

/** Enumerates the `layoutCount` consistent layouts. Returns undefined if `budget` is exhausted first. */
export function enumerateLayouts(
  constraints: Constraints,
  layoutCount: number,
  budget: Budget,
): LayoutTable | undefined {
  const frontier = findRegions(constraints).flatMap((region) => region.flatMap((group) => group.cells))
  const cells = [...new Set([...frontier, ...constraints.getUndecidedCells()])]
  const missingMineCounts = constraints.missingMineCounts.slice()
  const undecidedNeighborCounts = constraints.undecidedNeighborCounts.slice()
  const cluesByIndex = cells.map((cell) =>
    constraints.adjacency
      .getOffsets(cell)
      .map((offset) => cell + offset)
      .filter((neighbor) => undecidedNeighborCounts[neighbor] > 0),
  )
  const neighborIndices = cells.map((cell) =>
    constraints.getUndecidedNeighbors(cell).map((neighbor) => cells.indexOf(neighbor)),
  )
  const cellValues = cells.map(() => new Uint8Array(layoutCount))
  const mineMask = new Uint8Array(cells.length)
  let foundCount = 0

  function recordLayout(): void {
    for (let index = 0; index < cells.length; index++) {
      let number = 0
      for (const neighbor of neighborIndices[index]) number += mineMask[neighbor]
      cellValues[index][foundCount] = mineMask[index] ? MINE_VALUE : number
    }
    foundCount++
  }

  function placeMines(index: number, remainingMineCount: number): void {
    if (remainingMineCount < 0 || remainingMineCount > cells.length - index || !budget.tryConsume(1)) return
    if (index === cells.length) return recordLayout()
    for (let mineBit = 0; mineBit <= 1; mineBit++) {
      let isConsistent = true
      for (const clue of cluesByIndex[index]) {
        undecidedNeighborCounts[clue]--
        missingMineCounts[clue] -= mineBit
        if (missingMineCounts[clue] < 0 || missingMineCounts[clue] > undecidedNeighborCounts[clue])
          isConsistent = false
      }
      mineMask[index] = mineBit
      if (isConsistent) placeMines(index + 1, remainingMineCount - mineBit)
      for (const clue of cluesByIndex[index]) {
        undecidedNeighborCounts[clue]++
        missingMineCounts[clue] += mineBit
      }
    }
  }

  placeMines(0, constraints.remainingMineCount)
  return foundCount === layoutCount ? { cells, cellValues } : undefined
}
