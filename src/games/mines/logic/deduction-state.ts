import { toCoordinates, type GridSize } from '@/core/grid'
import { CLOSED, type Position } from '../position'

export const UNKNOWN = 1
export const OPEN = 2
export const MINE = 3
/** Proved safe, but not open, so its number is unknown. */
export const SAFE = 4

/** The maximum row or column distance at which two clues can share a neighbor. */
const MAX_OVERLAP_DISTANCE = 2

const getOffsetsWithin = (distance: number) => {
  const windowSize = { rowCount: 2 * distance + 1, columnCount: 2 * distance + 1 }
  return Array.from({ length: windowSize.rowCount * windowSize.columnCount }, (_, cell) =>
    toCoordinates(windowSize, cell),
  )
    .map(([row, column]) => [row - distance, column - distance])
    .filter(([rowOffset, columnOffset]) => rowOffset !== 0 || columnOffset !== 0)
}

/** In row-major order, so the opposite of direction `d` is `7 - d`. */
const DIRECTIONS = getOffsetsWithin(1)
const PARTNER_OFFSETS = getOffsetsWithin(MAX_OVERLAP_DISTANCE)

/** For each partner offset, a bitmask of the clue's neighbors that are also adjacent to the partner. */
const SHARED_DIRECTION_MASKS = Uint8Array.from(PARTNER_OFFSETS, ([row, column]) =>
  DIRECTIONS.reduce(
    (mask, [rowOffset, columnOffset], direction) =>
      Math.max(Math.abs(rowOffset - row), Math.abs(columnOffset - column)) === 1
        ? mask | (1 << direction)
        : mask,
    0,
  ),
)

const BIT_COUNT = new Uint8Array(256).map((_, mask) => mask.toString(2).replaceAll('0', '').length)

/**
 * The proved state of each cell. Cells are addressed by padded index: an index into the board with padding
 * around it, so that accessing a neighbor requires no bounds check.
 */
export class DeductionState {
  /** `UNKNOWN`, `OPEN`, `MINE` or `SAFE` for each padded index; 0 in the padding. */
  readonly cellStates: Uint8Array
  /** The number of adjacent mines not yet proved. Deductions may use it only for `OPEN` cells. */
  readonly missingMineCounts: Int8Array
  /** For each padded index, one bit per direction in which the neighbor is `UNKNOWN`. */
  readonly unknownMasks: Uint8Array
  /** The offset from a padded index to each of its neighbors. */
  readonly neighborOffsets: Int32Array
  /** The padded index of each cell. */
  readonly paddedIndices: Int32Array
  unknownCount = 0
  remainingMineCount = 0

  private readonly paddedWidth: number
  private readonly partnerOffsets: Int32Array
  private readonly initialCellStates: Uint8Array
  private readonly initialUnknownMasks: Uint8Array

  constructor(readonly size: GridSize) {
    const { rowCount, columnCount } = size
    const paddedWidth = (this.paddedWidth = columnCount + 2 * MAX_OVERLAP_DISTANCE)
    const paddedLength = (rowCount + 2 * MAX_OVERLAP_DISTANCE) * paddedWidth
    this.neighborOffsets = Int32Array.from(
      DIRECTIONS,
      ([rowOffset, columnOffset]) => rowOffset * paddedWidth + columnOffset,
    )
    this.partnerOffsets = Int32Array.from(
      PARTNER_OFFSETS,
      ([rowOffset, columnOffset]) => rowOffset * paddedWidth + columnOffset,
    )
    this.paddedIndices = new Int32Array(rowCount * columnCount)
    this.cellStates = new Uint8Array(paddedLength)
    this.missingMineCounts = new Int8Array(paddedLength)
    this.unknownMasks = new Uint8Array(paddedLength)
    this.initialCellStates = new Uint8Array(paddedLength)
    this.initialUnknownMasks = new Uint8Array(paddedLength)
    for (let cell = 0; cell < this.paddedIndices.length; cell++) {
      const paddedIndex =
        (Math.floor(cell / columnCount) + MAX_OVERLAP_DISTANCE) * paddedWidth +
        (cell % columnCount) +
        MAX_OVERLAP_DISTANCE
      this.paddedIndices[cell] = paddedIndex
      this.initialCellStates[paddedIndex] = UNKNOWN
      for (let direction = 0; direction < 8; direction++) {
        this.initialUnknownMasks[paddedIndex - this.neighborOffsets[direction]] |= 1 << direction
      }
    }
  }

  static fromPosition(position: Position): DeductionState {
    const deductionState = new DeductionState(position)
    deductionState.resetCells(position.mineCount)
    position.numbers.forEach((number, cell) => {
      if (number === CLOSED) return
      deductionState.missingMineCounts[deductionState.paddedIndices[cell]] = number
      deductionState.assignCell(deductionState.paddedIndices[cell], OPEN)
    })
    return deductionState
  }

  resetCells(mineCount: number): void {
    this.cellStates.set(this.initialCellStates)
    this.unknownMasks.set(this.initialUnknownMasks)
    this.unknownCount = this.paddedIndices.length
    this.remainingMineCount = mineCount
  }

  toCellIndex(paddedIndex: number): number {
    return (
      (Math.floor(paddedIndex / this.paddedWidth) - MAX_OVERLAP_DISTANCE) * this.size.columnCount +
      (paddedIndex % this.paddedWidth) -
      MAX_OVERLAP_DISTANCE
    )
  }

  assignCell(paddedIndex: number, cellState: number): void {
    const { neighborOffsets, unknownMasks, missingMineCounts } = this
    const mineBit = cellState === MINE ? 1 : 0
    this.cellStates[paddedIndex] = cellState
    this.unknownCount--
    this.remainingMineCount -= mineBit
    for (let direction = 0; direction < 8; direction++) {
      const neighbor = paddedIndex - neighborOffsets[direction]
      unknownMasks[neighbor] &= ~(1 << direction)
      missingMineCounts[neighbor] -= mineBit
    }
  }

  /** A clue is an open cell with at least one unknown neighbor. */
  isClue(paddedIndex: number): boolean {
    return this.cellStates[paddedIndex] === OPEN && this.unknownMasks[paddedIndex] !== 0
  }

  getClues(): number[] {
    const clues = []
    for (let paddedIndex = 0; paddedIndex < this.cellStates.length; paddedIndex++)
      if (this.isClue(paddedIndex)) clues.push(paddedIndex)
    return clues
  }

  findIndicesByState(cellState: number): number[] {
    return Array.from(this.paddedIndices.filter((paddedIndex) => this.cellStates[paddedIndex] === cellState))
  }

  getUnknownNeighbors(paddedIndex: number): number[] {
    const unknownNeighbors = []
    for (let direction = 0; direction < 8; direction++) {
      if (this.unknownMasks[paddedIndex] & (1 << direction))
        unknownNeighbors.push(paddedIndex + this.neighborOffsets[direction])
    }
    return unknownNeighbors
  }

  getAdjacentMines(paddedIndex: number): number[] {
    return Array.from(this.neighborOffsets, (offset) => paddedIndex + offset).filter(
      (neighbor) => this.cellStates[neighbor] === MINE,
    )
  }

  /** Returns whether `clue` alone determines all of its unknown neighbors. */
  isDecisiveClue(clue: number): boolean {
    return (
      this.missingMineCounts[clue] === 0 ||
      this.missingMineCounts[clue] === BIT_COUNT[this.unknownMasks[clue]]
    )
  }

  /**
   * Finds a clue that, together with `clue`, determines at least one cell. `higherClue` can be satisfied only
   * if the shared cells contain all mines of `lowerClue` and its own exclusive cells are all mines. This is
   * the only case in which two clues prove more than each does alone.
   */
  findPair(clue: number): [higherClue: number, lowerClue: number] | undefined {
    const { missingMineCounts, unknownMasks, partnerOffsets, cellStates } = this
    const mask = unknownMasks[clue]
    for (let index = 0; index < partnerOffsets.length; index++) {
      const partner = clue + partnerOffsets[index]
      const sharedCount = BIT_COUNT[mask & SHARED_DIRECTION_MASKS[index]]
      if (sharedCount < 2 || cellStates[partner] !== OPEN || this.isDecisiveClue(partner)) continue
      const exclusiveCount = BIT_COUNT[mask] - sharedCount
      const partnerExclusiveCount = BIT_COUNT[unknownMasks[partner]] - sharedCount
      if (exclusiveCount + partnerExclusiveCount === 0) continue
      if (missingMineCounts[clue] - missingMineCounts[partner] === exclusiveCount) return [clue, partner]
      if (missingMineCounts[partner] - missingMineCounts[clue] === partnerExclusiveCount)
        return [partner, clue]
    }
    return undefined
  }

  /** Returns the unknown neighbors of `clue` that are not adjacent to `otherClue`. */
  getExclusiveNeighbors(clue: number, otherClue: number): number[] {
    return this.getUnknownNeighbors(clue).filter(
      (paddedIndex) => !this.neighborOffsets.includes(paddedIndex - otherClue),
    )
  }
}
