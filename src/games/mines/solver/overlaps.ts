import { MINE, SAFE, UNDECIDED, type Constraints } from './constraints'

/**
 * Assigns the cells that pairs of overlapping clues determine, which splits large regions into small ones.
 * Returns false on a contradiction.
 */
export function propagateOverlaps(constraints: Constraints): boolean {
  const { adjacency, missingMineCounts, undecidedNeighborCounts, cellStates } = constraints
  const sharedCellCounts = new Uint8Array(undecidedNeighborCounts.length)
  const lastCheckedCounts = new Int8Array(undecidedNeighborCounts.length)

  const assignCells = (cells: number[], excludedCells: number[], cellState: number) =>
    cells.every(
      (cell) =>
        excludedCells.includes(cell) ||
        cellStates[cell] !== UNDECIDED ||
        constraints.assignCell(cell, cellState),
    )

  /**
   * If the difference in missing mines equals the number of cells exclusive to `higherClue`, those cells
   * are mines and the cells exclusive to `lowerClue` are safe. Returns false on a contradiction.
   */
  function applyPairRule(higherClue: number, lowerClue: number): boolean {
    const higherCells = constraints.getUndecidedNeighbors(higherClue)
    const lowerCells = constraints.getUndecidedNeighbors(lowerClue)
    if (
      missingMineCounts[higherClue] - missingMineCounts[lowerClue] !==
      higherCells.filter((cell) => !lowerCells.includes(cell)).length
    )
      return true
    return assignCells(higherCells, lowerCells, MINE) && assignCells(lowerCells, higherCells, SAFE)
  }

  function checkClue(clue: number): boolean {
    const overlappingClues: number[] = []
    for (const cell of constraints.getUndecidedNeighbors(clue)) {
      for (const offset of adjacency.getOffsets(cell)) {
        const otherClue = cell + offset
        if (
          undecidedNeighborCounts[otherClue] > 0 &&
          otherClue !== clue &&
          sharedCellCounts[otherClue]++ === 0
        )
          overlappingClues.push(otherClue)
      }
    }
    return overlappingClues.every((otherClue) => {
      const sharedCount = sharedCellCounts[otherClue]
      sharedCellCounts[otherClue] = 0
      if (
        missingMineCounts[clue] - missingMineCounts[otherClue] ===
        undecidedNeighborCounts[clue] - sharedCount
      )
        return applyPairRule(clue, otherClue)
      return (
        missingMineCounts[otherClue] - missingMineCounts[clue] !==
          undecidedNeighborCounts[otherClue] - sharedCount || applyPairRule(otherClue, clue)
      )
    })
  }

  for (let previousCount = Infinity; constraints.undecidedCount < previousCount;) {
    previousCount = constraints.undecidedCount
    for (let clue = 0; clue < undecidedNeighborCounts.length; clue++) {
      if (undecidedNeighborCounts[clue] === 0 || undecidedNeighborCounts[clue] === lastCheckedCounts[clue])
        continue
      lastCheckedCounts[clue] = undecidedNeighborCounts[clue]
      if (!checkClue(clue)) return false
    }
  }
  return true
}
