import type { GridSize } from '@/core/grid'
import { NO_CELL } from './board'
import { NO_COLUMN, RowBits } from './row-bits'

const MAX_TIER_COUNT = 32

/** Up to this many pieces, a linear scan is faster than a search by rows. */
const MAX_LINEAR_SCAN_COUNT = 64

/** A position is packed as `y << COLUMN_BITS | x`, which unpacks without a division. */
const COLUMN_BITS = 10
const COLUMN_MASK = 2 ** COLUMN_BITS - 1

/** Greater than the distance between any two cells. */
const UNBOUNDED_DISTANCE = 2048

export interface Point {
  readonly x: number
  readonly y: number
}

/** Search parameters. Ties are broken by lowest distance, then lowest Y, then lowest X. */
export interface SearchQuery {
  readonly from: Point
  /** If undefined, piece values are ignored and the nearest piece is selected. */
  readonly profit?: { readonly moveCost: number; readonly stepsPerMove: number }
  /** Cells to skip. */
  readonly excludedCells: readonly number[]
}

/** Read-only access to the visible gold, for strategies. */
export interface VisibleGoldIndex {
  readonly count: number
  getValue(cell: number): number
  findBest(query: SearchQuery): number
}

/**
 * An index of the gold on the board, so that choosing a target never scans all pieces. Pieces are grouped
 * into tiers by value. A search visits tiers by descending value and rows by ascending distance, and stops
 * when even the tier's maximum value cannot beat the best score.
 */
export class GoldMap implements VisibleGoldIndex {
  private pieceCount = 0
  private readonly rowCount: number
  private readonly columnCount: number
  private readonly values: Int32Array
  /** One bitset row for each board row of each tier, at index `tier * rows + y`. */
  private readonly occupancy: RowBits
  private readonly tierMaxValues: readonly number[]
  private readonly tierCounts: number[]
  /** Packed positions of the added pieces. `findBestByScan` deletes those of removed pieces lazily. */
  private readonly positions: number[] = []

  /** `denominations` lists the possible piece values in descending order. */
  constructor({ rowCount, columnCount }: GridSize, denominations: readonly number[]) {
    const valuesPerTier = Math.ceil(denominations.length / MAX_TIER_COUNT)
    this.rowCount = rowCount
    this.columnCount = columnCount
    this.tierMaxValues = denominations.filter((_, rank) => rank % valuesPerTier === 0)
    this.tierCounts = this.tierMaxValues.map(() => 0)
    const cellCount = rowCount * columnCount
    this.values = new Int32Array(
      cellCount + this.tierMaxValues.length * rowCount * RowBits.getWordsPerRow(columnCount),
    )
    this.occupancy = new RowBits(this.values.subarray(cellCount), columnCount)
  }

  get count(): number {
    return this.pieceCount
  }

  getValue(cell: number): number {
    return this.values[cell]
  }

  addPiece(cell: number, value: number): void {
    const tier = this.getTier(value)
    const y = (cell / this.columnCount) | 0
    const x = cell - y * this.columnCount
    this.occupancy.setBit(tier * this.rowCount + y, x)
    this.positions.push((y << COLUMN_BITS) | x)
    this.values[cell] = value
    this.tierCounts[tier]++
    this.pieceCount++
  }

  /** Removes the piece on `cell` and returns its value. */
  removePiece(cell: number): number {
    const value = this.values[cell]
    const tier = this.getTier(value)
    const y = (cell / this.columnCount) | 0
    this.occupancy.clearBit(tier * this.rowCount + y, cell - y * this.columnCount)
    this.values[cell] = 0
    this.tierCounts[tier]--
    this.pieceCount--
    return value
  }

  /** Returns the best cell for `query`, or `NO_CELL` if there is none. */
  findBest(query: SearchQuery): number {
    return this.pieceCount <= MAX_LINEAR_SCAN_COUNT ? this.findBestByScan(query) : this.findBestByRows(query)
  }

  private findBestByScan({ from: { x, y }, profit, excludedCells }: SearchQuery): number {
    const { columnCount, positions, values } = this
    const moveCost = profit ? profit.moveCost : 1
    const stepsPerMove = profit ? profit.stepsPerMove : 1
    let bestCell = NO_CELL
    let bestScore = 0
    let bestDistance = 0

    for (let index = positions.length - 1; index >= 0; index--) {
      const row = positions[index] >> COLUMN_BITS
      const column = positions[index] & COLUMN_MASK
      const cell = row * columnCount + column
      if (values[cell] === 0) {
        positions[index] = positions[positions.length - 1]
        positions.pop()
        continue
      }
      const distance = Math.abs(row - y) + Math.abs(column - x)
      const value = profit ? values[cell] : 0
      // Upper bound with fractional moves: rejects most pieces without a division.
      if (bestCell !== NO_CELL && (value - bestScore) * stepsPerMove < distance * moveCost) continue
      const score = value - countMoves(distance, stepsPerMove) * moveCost
      const comparison = score - bestScore || bestDistance - distance || bestCell - cell
      if ((bestCell !== NO_CELL && comparison < 0) || containsCell(excludedCells, cell)) continue
      bestCell = cell
      bestScore = score
      bestDistance = distance
    }
    return bestCell
  }

  private findBestByRows({ from: { x, y }, profit, excludedCells }: SearchQuery): number {
    const { rowCount, columnCount, occupancy, values } = this
    const moveCost = profit ? profit.moveCost : 0
    const stepsPerMove = profit ? profit.stepsPerMove : 1
    let bestCell = NO_CELL
    let bestScore = 0
    let bestDistance = 0

    for (let tier = 0; tier < this.tierMaxValues.length; tier++) {
      if (this.tierCounts[tier] === 0) continue
      const tierMaxValue = profit ? this.tierMaxValues[tier] : 0
      let maxDistance = UNBOUNDED_DISTANCE
      if (bestCell !== NO_CELL)
        maxDistance = computeMaxDistance(tierMaxValue - bestScore, bestDistance, moveCost, stepsPerMove)
      const maxRowDistance = Math.max(y, rowCount - 1 - y)

      // The row offsets are 0, -1, 1, -2, 2, …
      for (let offset = 0; ; offset = offset < 0 ? -offset : -offset - 1) {
        const rowDistance = Math.abs(offset)
        if (rowDistance > maxDistance || rowDistance > maxRowDistance) break
        const row = y + offset
        const bitsetRow = tier * rowCount + row
        if (row < 0 || row >= rowCount || occupancy.isRowEmpty(bitsetRow)) continue
        let left = occupancy.findLastBefore(bitsetRow, x)
        let right = occupancy.findFirstFrom(bitsetRow, x)

        for (;;) {
          const leftDistance = left === NO_COLUMN ? 2 * UNBOUNDED_DISTANCE : x - left
          const rightDistance = right === NO_COLUMN ? 2 * UNBOUNDED_DISTANCE : right - x
          const distance = rowDistance + Math.min(leftDistance, rightDistance)
          if (distance > maxDistance) break
          const cell = row * columnCount + (leftDistance <= rightDistance ? left : right)
          const score = profit ? values[cell] - countMoves(distance, stepsPerMove) * moveCost : 0
          const winsTie = distance < bestDistance || (distance === bestDistance && cell < bestCell)
          const isBetter = bestCell === NO_CELL || score > bestScore || (score === bestScore && winsTie)
          if (isBetter && !containsCell(excludedCells, cell)) {
            bestCell = cell
            bestScore = score
            bestDistance = distance
            // No piece in this tier has a higher value, so only a nearer one can be better.
            if (!profit || values[cell] === tierMaxValue) {
              maxDistance = distance
              break
            }
            maxDistance = computeMaxDistance(tierMaxValue - score, distance, moveCost, stepsPerMove)
          }
          if (leftDistance <= rightDistance) left = occupancy.findLastBefore(bitsetRow, left)
          else right = occupancy.findFirstFrom(bitsetRow, right + 1)
        }
      }
    }
    return bestCell
  }

  private getTier(value: number): number {
    const { tierMaxValues } = this
    let tier = 0
    // Branchless: sums sign bits, because a branch on random values would usually be mispredicted.
    for (let next = 1; next < tierMaxValues.length; next++) tier += (value - tierMaxValues[next] - 1) >>> 31
    return tier
  }
}

export function countMoves(distance: number, stepsPerMove: number): number {
  return ((distance + stepsPerMove - 1) / stepsPerMove) | 0
}

/**
 * Returns the maximum distance at which a piece can be best if its value exceeds the best score by
 * `valueMargin`.
 */
function computeMaxDistance(
  valueMargin: number,
  bestDistance: number,
  moveCost: number,
  stepsPerMove: number,
): number {
  if (valueMargin < 0) return -1
  if (moveCost === 0) return valueMargin > 0 ? UNBOUNDED_DISTANCE : bestDistance
  const moveCount = (valueMargin / moveCost) | 0
  const maxDistance = moveCount * stepsPerMove
  if (maxDistance - stepsPerMove >= UNBOUNDED_DISTANCE) return UNBOUNDED_DISTANCE
  const lastMoveOnlyTies = moveCount * moveCost === valueMargin
  return lastMoveOnlyTies
    ? Math.max(maxDistance - stepsPerMove, Math.min(maxDistance, bestDistance))
    : maxDistance
}

/** Used instead of `Array.includes` because the JIT inlines it into the search loops. */
function containsCell(cells: readonly number[], cell: number): boolean {
  for (let index = 0; index < cells.length; index++) if (cells[index] === cell) return true
  return false
}
