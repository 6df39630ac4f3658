import type { GridSize } from '@/core/grid'
import type { Random } from '@/core/random'
import type { IntegerRange } from '@/core/integer'

export const SIDE_LENGTH_RANGE: IntegerRange = { min: 2, max: 500 }

/** `assignment`: a 0 does not flood fill, and generated boards are 25% mines. `classic`: a 0 flood fills. */
export type Rules = 'assignment' | 'classic'

export interface BoardConfig extends GridSize {
  readonly mineCount: number
}

export interface Layout extends GridSize {
  readonly mines: readonly number[]
}

export interface InitialState extends Layout {
  readonly rules: Rules
  /** Mine-free cells that receive, in order, the mines relocated by the first move. Empty: fixed layout. */
  readonly spares: readonly number[]
  /** The cell that must be opened first on a no-guess board. */
  readonly start?: number
}

export const CLASSIC_PRESETS = {
  small: { rowCount: 9, columnCount: 9, mineCount: 10 },
  medium: { rowCount: 16, columnCount: 16, mineCount: 40 },
  large: { rowCount: 16, columnCount: 30, mineCount: 99 },
} as const satisfies Record<string, BoardConfig>

export const createAssignmentConfig = ({ rowCount, columnCount }: GridSize): BoardConfig => ({
  rowCount,
  columnCount,
  mineCount: Math.floor((rowCount * columnCount) / 4),
})

export const getMineCountRange = ({ rowCount, columnCount }: GridSize): IntegerRange => ({
  min: 1,
  max: rowCount * columnCount - 1,
})

/** The first move relocates mines from at most the opened cell and its eight neighbors. */
const RELOCATION_CELL_COUNT = 9

/**
 * Shuffles the cells. The final mines are the first `mineCount` cells that the first move does not clear,
 * so all layouts in which that move is safe are equally likely, whichever cell it opens.
 */
export function generateRandomBoard(
  { rowCount, columnCount, mineCount }: BoardConfig,
  rules: Rules,
  random: Random,
): InitialState {
  const cells = new Int32Array(rowCount * columnCount).map((_, cell) => cell)
  const sampleSize = Math.min(mineCount + RELOCATION_CELL_COUNT, cells.length)
  random.shuffle(cells, sampleSize)
  return {
    rowCount,
    columnCount,
    rules,
    mines: Array.from(cells.subarray(0, mineCount)),
    spares: Array.from(cells.subarray(mineCount, sampleSize)),
  }
}

export const createFixedBoard = ({ rowCount, columnCount, mines }: Layout, rules: Rules): InitialState => ({
  rowCount,
  columnCount,
  rules,
  mines,
  spares: [],
})
