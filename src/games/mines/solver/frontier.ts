import { UNDECIDED, type Constraints } from './constraints'

/** An open number that has undecided neighbors. */
export interface Clue {
  readonly missingMineCount: number
  readonly groups: CellGroup[]
  readonly cellCount: number
  /** Scratch value for `planSweepOrder`: the number of its cells that are not yet ordered. */
  unorderedCellCount: number
  /** Scratch value for `planSweepOrder`: the index of its mine count in a state, or −1. */
  slot: number
}

/** Undecided cells that are adjacent to the same clues, and therefore have the same mine probability. */
export interface CellGroup {
  readonly cells: number[]
  readonly clues: Clue[]
  isVisited: boolean
  isOrdered: boolean
}

/** Returns the cell groups, partitioned into regions (connected components) that share no clue. */
export function findRegions({
  adjacency,
  cellStates,
  missingMineCounts,
  undecidedNeighborCounts,
}: Constraints): CellGroup[][] {
  const cluesByCell = new Array<Clue[] | undefined>(cellStates.length)
  const frontier: number[] = []
  for (let cell = 0; cell < undecidedNeighborCounts.length; cell++) {
    if (undecidedNeighborCounts[cell] === 0) continue
    const clue: Clue = {
      missingMineCount: missingMineCounts[cell],
      groups: [],
      cellCount: undecidedNeighborCounts[cell],
      unorderedCellCount: undecidedNeighborCounts[cell],
      slot: -1,
    }
    for (const offset of adjacency.getOffsets(cell)) {
      const neighbor = cell + offset
      if (cellStates[neighbor] !== UNDECIDED) continue
      const clues = cluesByCell[neighbor]
      if (clues) clues.push(clue)
      else {
        cluesByCell[neighbor] = [clue]
        frontier.push(neighbor)
      }
    }
  }
  const groups: CellGroup[] = []
  for (const cell of frontier) {
    const clues = cluesByCell[cell] as Clue[]
    const matchingGroup = clues[0].groups.find((group) => areCluesEqual(group.clues, clues))
    if (matchingGroup) matchingGroup.cells.push(cell)
    else {
      const group = { cells: [cell], clues, isVisited: false, isOrdered: false }
      for (const clue of clues) clue.groups.push(group)
      groups.push(group)
    }
  }
  const regions: CellGroup[][] = []
  for (const group of groups) if (!group.isVisited) regions.push(collectRegion(group))
  return regions
}

function areCluesEqual(first: Clue[], second: Clue[]): boolean {
  if (first.length !== second.length) return false
  for (let index = 0; index < first.length; index++) if (first[index] !== second[index]) return false
  return true
}

/** Collects the region of `startGroup` breadth first, so the last group is the farthest from it. */
function collectRegion(startGroup: CellGroup): CellGroup[] {
  const region = [startGroup]
  startGroup.isVisited = true
  for (let index = 0; index < region.length; index++) {
    for (const clue of region[index].clues) {
      for (const group of clue.groups) {
        if (group.isVisited) continue
        group.isVisited = true
        region.push(group)
      }
    }
  }
  return region
}
