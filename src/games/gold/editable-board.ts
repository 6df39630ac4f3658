import type { GridSize } from '@/core/grid'
import { getCornerCells } from './board'

/** A board in the editor. `cellValues` is in row-major order, negative for hidden gold. */
export interface EditableBoard extends GridSize {
  readonly cellValues: Int32Array
}

export const createEmptyBoard = ({ rowCount, columnCount }: GridSize): EditableBoard => ({
  rowCount,
  columnCount,
  cellValues: new Int32Array(rowCount * columnCount),
})

/** Returns `board` at `size`, anchored at the top left. Gold in the new corner cells is removed. */
export function resizeBoard(board: EditableBoard, size: GridSize): EditableBoard {
  if (size.rowCount === board.rowCount && size.columnCount === board.columnCount) return board
  const result = createEmptyBoard(size)
  const width = Math.min(size.columnCount, board.columnCount)
  for (let row = 0; row < Math.min(size.rowCount, board.rowCount); row++) {
    result.cellValues.set(
      board.cellValues.subarray(row * board.columnCount, row * board.columnCount + width),
      row * size.columnCount,
    )
  }
  for (const corner of getCornerCells(size)) result.cellValues[corner] = 0
  return result
}

export function countGold({ cellValues }: EditableBoard) {
  const counts = { visibleCount: 0, hiddenCount: 0, totalValue: 0 }
  for (let cell = 0; cell < cellValues.length; cell++) {
    if (cellValues[cell] > 0) counts.visibleCount++
    else if (cellValues[cell] < 0) counts.hiddenCount++
    counts.totalValue += Math.abs(cellValues[cell])
  }
  return counts
}
