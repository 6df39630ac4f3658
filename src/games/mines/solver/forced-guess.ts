import { MINE, type Constraints } from './constraints'

/**
 * Returns a cell of a 50/50 guess that no later number can resolve, if there is one. Guessing now has the
 * same risk as guessing later, and yields its information sooner.
 */
export function findForcedGuess(constraints: Constraints): number | undefined {
  const { missingMineCounts, undecidedNeighborCounts } = constraints
  const visitedCells = new Set<number>()
  for (let clue = 0; clue < undecidedNeighborCounts.length; clue++) {
    if (undecidedNeighborCounts[clue] === 0 || missingMineCounts[clue] !== 1) continue
    const cells = constraints.getUndecidedNeighbors(clue)
    if (cells.length === 2 && !visitedCells.has(cells[0])) {
      const signByCell = collectAlternatingChain(constraints, cells[0])
      if (isSwapUndetectable(constraints, signByCell)) return cells[0]
      for (const cell of signByCell.keys()) visitedCells.add(cell)
    }
    // Two indistinguishable cells with at most one mine: either both are safe, or they are a 50/50 guess.
    const mineAdjacentCells = cells.filter((cell) => constraints.countAdjacentMines(cell) > 0)
    for (const first of mineAdjacentCells) {
      for (const second of mineAdjacentCells) {
        if (first < second && isSwapUndetectable(constraints, new Map().set(first, 1).set(second, -1)))
          return first
      }
    }
  }
  return undefined
}

/**
 * Returns the cells connected to `startCell` by clues with one mine in two cells, each with a sign.
 * Either all cells with sign 1 are mines, or all cells with sign −1 are.
 */
function collectAlternatingChain(constraints: Constraints, startCell: number): Map<number, number> {
  const { adjacency, missingMineCounts, undecidedNeighborCounts } = constraints
  const signByCell = new Map([[startCell, 1]])
  for (const [cell, sign] of signByCell) {
    for (const offset of adjacency.getOffsets(cell)) {
      if (undecidedNeighborCounts[cell + offset] !== 2 || missingMineCounts[cell + offset] !== 1) continue
      for (const other of constraints.getUndecidedNeighbors(cell + offset))
        if (!signByCell.has(other)) signByCell.set(other, -sign)
    }
  }
  return signByCell
}

/** Returns whether swapping the signs changes neither the total mine count nor any observable number. */
function isSwapUndetectable(
  { adjacency, cellStates }: Constraints,
  signByCell: Map<number, number>,
): boolean {
  let total = 0
  for (const [cell, sign] of signByCell) {
    total += sign
    for (const offset of adjacency.getOffsets(cell)) {
      const observerCell = cell + offset
      if (cellStates[observerCell] === MINE || signByCell.has(observerCell)) continue
      let delta = 0
      for (const observerOffset of adjacency.getOffsets(observerCell))
        delta += signByCell.get(observerCell + observerOffset) ?? 0
      if (delta !== 0) return false
    }
  }
  return total === 0
}

/** Estimates the probability that `cell` ends in a 50/50 guess with a neighbor, assuming independence. */
export function estimateForcedGuessRisk(
  constraints: Constraints,
  probabilities: Float64Array,
  cell: number,
): number {
  const { adjacency, missingMineCounts, undecidedNeighborCounts } = constraints
  const neighbors = adjacency.getOffsets(cell).map((offset) => cell + offset)
  let maxRisk = 0
  for (const partner of constraints.getUndecidedNeighbors(cell)) {
    const partnerNeighbors = adjacency.getOffsets(partner).map((offset) => partner + offset)
    const areMutuallyExclusive = neighbors.some(
      (neighbor) =>
        undecidedNeighborCounts[neighbor] > 0 &&
        missingMineCounts[neighbor] === 1 &&
        partnerNeighbors.includes(neighbor),
    )
    const jointProbability = areMutuallyExclusive ? 0 : probabilities[cell] * probabilities[partner]
    // Exactly one of the two cells is a mine, and every cell that could distinguish them is a mine too.
    let risk = probabilities[cell] + probabilities[partner] - 2 * jointProbability
    for (const neighbor of neighbors)
      if (neighbor !== partner && !partnerNeighbors.includes(neighbor)) risk *= probabilities[neighbor]
    for (const neighbor of partnerNeighbors)
      if (neighbor !== cell && !neighbors.includes(neighbor)) risk *= probabilities[neighbor]
    maxRisk = Math.max(maxRisk, risk)
  }
  return maxRisk
}
