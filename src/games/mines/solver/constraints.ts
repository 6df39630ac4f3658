import { CLOSED, type Position } from '../position'
import { Adjacency } from './adjacency'

export const SAFE = 0
export const MINE = 1
export const UNDECIDED = 2

/**
 * The open numbers as constraints for counting layouts, with single-clue propagation.
 * Unlike `DeductionState`, which assumes a consistent position and keeps each step explainable for hints,
 * this class propagates to a fixed point, detects contradictions, and is cheap to copy.
 */
export class Constraints {
  /** For each cell: `SAFE`, `MINE` or `UNDECIDED`. */
  readonly cellStates: Int8Array
  /** For each clue: the number of its adjacent mines that are not yet assigned. */
  readonly missingMineCounts: Int8Array
  /** For each clue: the number of its undecided neighbors. Zero for every other cell. */
  readonly undecidedNeighborCounts: Int8Array
  remainingMineCount = 0
  undecidedCount = 0

  private constructor(
    readonly adjacency: Adjacency,
    private readonly storage: Int8Array,
  ) {
    const cellCount = storage.length / 3
    this.cellStates = storage.subarray(0, cellCount)
    this.missingMineCounts = storage.subarray(cellCount, 2 * cellCount)
    this.undecidedNeighborCounts = storage.subarray(2 * cellCount)
  }

  /** Returns undefined if the numbers in `position` are contradictory. */
  static fromPosition(position: Position): Constraints | undefined {
    const { numbers } = position
    const constraints = new Constraints(Adjacency.fromSize(position), new Int8Array(3 * numbers.length))
    constraints.remainingMineCount = position.mineCount
    for (let cell = 0; cell < numbers.length; cell++) {
      if (numbers[cell] !== CLOSED) continue
      constraints.cellStates[cell] = UNDECIDED
      constraints.undecidedCount++
    }
    for (let cell = 0; cell < numbers.length; cell++) {
      if (numbers[cell] !== CLOSED && !constraints.addClue(cell, numbers[cell])) return undefined
    }
    return constraints
  }

  getUndecidedNeighbors(cell: number): number[] {
    const cells = []
    for (const offset of this.adjacency.getOffsets(cell)) {
      if (this.cellStates[cell + offset] === UNDECIDED) cells.push(cell + offset)
    }
    return cells
  }

  countAdjacentMines(cell: number): number {
    let count = 0
    for (const offset of this.adjacency.getOffsets(cell)) count += this.cellStates[cell + offset] & MINE
    return count
  }

  getUndecidedCells(): number[] {
    const cells = []
    for (let cell = 0; cell < this.cellStates.length; cell++)
      if (this.cellStates[cell] === UNDECIDED) cells.push(cell)
    return cells
  }

  /** Returns a copy in which the undecided `cell` shows `number`, or undefined if propagation fails. */
  withRevealedCell(cell: number, number: number): Constraints | undefined {
    const copy = new Constraints(this.adjacency, this.storage.slice())
    copy.remainingMineCount = this.remainingMineCount
    copy.undecidedCount = this.undecidedCount
    return copy.assignCell(cell, SAFE) && copy.addClue(cell, number) ? copy : undefined
  }

  /** Assigns `cellState` to `cell` and propagates it. Returns false on a contradiction. */
  assignCell(cell: number, cellState: number): boolean {
    const pendingClues: number[] = []
    this.recordAssignment(cell, cellState, pendingClues)
    return this.propagateConstraints(pendingClues)
  }

  private addClue(cell: number, number: number): boolean {
    const offsets = this.adjacency.getOffsets(cell)
    let missingMineCount = number
    let undecidedNeighborCount = 0
    for (let index = 0; index < offsets.length; index++) {
      const cellState = this.cellStates[cell + offsets[index]]
      missingMineCount -= cellState & MINE
      undecidedNeighborCount += cellState >> 1
    }
    if (undecidedNeighborCount === 0) return missingMineCount === 0
    this.missingMineCounts[cell] = missingMineCount
    this.undecidedNeighborCounts[cell] = undecidedNeighborCount
    return (
      (missingMineCount > 0 && missingMineCount < undecidedNeighborCount) || this.propagateConstraints([cell])
    )
  }

  private recordAssignment(cell: number, cellState: number, pendingClues: number[]): void {
    const { missingMineCounts, undecidedNeighborCounts } = this
    this.cellStates[cell] = cellState
    this.remainingMineCount -= cellState
    this.undecidedCount--
    const offsets = this.adjacency.getOffsets(cell)
    for (let index = 0; index < offsets.length; index++) {
      const neighbor = cell + offsets[index]
      if (undecidedNeighborCounts[neighbor] === 0) continue
      undecidedNeighborCounts[neighbor]--
      missingMineCounts[neighbor] -= cellState
      if (
        missingMineCounts[neighbor] <= 0 ||
        missingMineCounts[neighbor] >= undecidedNeighborCounts[neighbor]
      )
        pendingClues.push(neighbor)
    }
  }

  private propagateConstraints(pendingClues: number[]): boolean {
    const { missingMineCounts, undecidedNeighborCounts, cellStates } = this
    for (let clue = pendingClues.pop(); clue !== undefined; clue = pendingClues.pop()) {
      if (missingMineCounts[clue] < 0 || missingMineCounts[clue] > undecidedNeighborCounts[clue]) return false
      if (undecidedNeighborCounts[clue] === 0) continue
      const cellState = missingMineCounts[clue] === 0 ? SAFE : MINE
      const offsets = this.adjacency.getOffsets(clue)
      for (let index = 0; index < offsets.length; index++) {
        if (cellStates[clue + offsets[index]] === UNDECIDED)
          this.recordAssignment(clue + offsets[index], cellState, pendingClues)
      }
    }
    return true
  }
}
