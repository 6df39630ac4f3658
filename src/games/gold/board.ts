import type { GridSize } from '@/core/grid'
import type { Random } from '@/core/random'
import type { Settings } from './settings'

export const NO_CELL = -1

/** An initial board, stored as a list of pieces so that a sparse board is cheap to set up. */
export interface Board extends GridSize {
  readonly cells: Int32Array
  /** `values[i]` is the value of the piece on `cells[i]`, negative if it is hidden. */
  readonly values: Int32Array
  /** The possible piece values, in descending order. */
  readonly denominations: readonly number[]
}

const GENERATED_PIECE_VALUES = [20, 15, 10, 5]

/** Returns the start cells of players A, B, C and D. */
export function getCornerCells({ rowCount, columnCount }: GridSize): number[] {
  return [0, columnCount - 1, (rowCount - 1) * columnCount, rowCount * columnCount - 1]
}

export function getDistance({ columnCount }: GridSize, from: number, to: number): number {
  const rowDistance = Math.abs(Math.floor(from / columnCount) - Math.floor(to / columnCount))
  return rowDistance + Math.abs((from % columnCount) - (to % columnCount))
}

export function countPieces(settings: Pick<Settings, keyof GridSize | 'goldPercent' | 'hiddenPercent'>) {
  const cellCount = settings.rowCount * settings.columnCount
  const pieceCount = Math.min(Math.floor((cellCount * settings.goldPercent) / 100), cellCount - 4)
  return { pieceCount, hiddenCount: Math.floor((pieceCount * settings.hiddenPercent) / 100) }
}

/** Samples the cells and the hidden pieces with Floyd's algorithm: one draw per piece at any density. */
export function generateBoard(settings: Settings, random: Random): Board {
  const { rowCount, columnCount } = settings
  const { pieceCount, hiddenCount } = countPieces(settings)
  const positionCount = rowCount * columnCount - 4
  const buffer = new Int32Array(2 * pieceCount + (positionCount >> 5) + 1)
  const cells = buffer.subarray(0, pieceCount)
  const values = buffer.subarray(pieceCount, 2 * pieceCount)
  const occupiedBits = buffer.subarray(2 * pieceCount)
  const lastRowStartPosition = (rowCount - 1) * columnCount - 2

  for (let pieceIndex = 0; pieceIndex < pieceCount; pieceIndex++) {
    const upperIndex = positionCount - pieceCount + pieceIndex
    let position = random.nextInt(upperIndex + 1)
    if (occupiedBits[position >> 5] & (1 << position)) position = upperIndex
    occupiedBits[position >> 5] |= 1 << position
    const precedingCornerCount = position < columnCount - 2 ? 1 : position < lastRowStartPosition ? 2 : 3
    cells[pieceIndex] = position + precedingCornerCount
    values[pieceIndex] = GENERATED_PIECE_VALUES[random.nextInt(GENERATED_PIECE_VALUES.length)]
  }
  for (let upperIndex = pieceCount - hiddenCount; upperIndex < pieceCount; upperIndex++) {
    const pieceIndex = random.nextInt(upperIndex + 1)
    values[values[pieceIndex] < 0 ? upperIndex : pieceIndex] *= -1
  }
  return { rowCount, columnCount, cells, values, denominations: GENERATED_PIECE_VALUES }
}

/** Returns the distinct absolute `values`, in descending order. */
export const getDenominations = (values: Int32Array): number[] =>
  [...new Set(values.map(Math.abs))].sort((first, second) => second - first)

/** The inverse of `toCellValues`. */
export function createBoard({ rowCount, columnCount }: GridSize, cellValues: Int32Array): Board {
  const values = cellValues.filter((value) => value !== 0)
  const cells = new Int32Array(values.length)
  for (let cell = 0, pieceIndex = 0; cell < cellValues.length; cell++)
    if (cellValues[cell] !== 0) cells[pieceIndex++] = cell
  return { rowCount, columnCount, cells, values, denominations: getDenominations(values) }
}

/** Returns each cell's value in row-major order: 0 if empty, negative for hidden gold. */
export function toCellValues({ rowCount, columnCount, cells, values }: Board): Int32Array {
  const cellValues = new Int32Array(rowCount * columnCount)
  for (let pieceIndex = 0; pieceIndex < cells.length; pieceIndex++)
    cellValues[cells[pieceIndex]] = values[pieceIndex]
  return cellValues
}
