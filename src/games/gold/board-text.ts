import type { GridSize } from '@/core/grid'
import { ok, err, type Result } from '@/core/result'
import { parseBoardTable, type TextRow } from '@/formats/table-text'
import { createBoard, getCornerCells, type Board } from './board'
import {
  extractFirstSection,
  GOLD_PATTERN,
  EMPTY_CELL_PATTERN,
  PLAYER_PATTERN,
  removePadding,
  removeTitleRows,
} from './board-rows'
import { PLAYER_LABELS, SETTING_RANGES } from './settings'

export const MAX_PIECE_VALUE = 999_999

/** Ensures that every total in a recorded game fits in a 32-bit integer. */
export const MAX_TOTAL_VALUE = 2_000_000_000

const MAX_EXCERPT_LENGTH = 20

/** `row` and `column` are 1-based, because they are shown to the user. */
export type BoardParseError =
  | { kind: 'size'; rowCount: number; columnCount: number; min: number; max: number }
  | { kind: 'ragged'; row: number; line: number; actual: number; expected: number }
  | { kind: 'too-large'; max: number }
  | { kind: 'total-too-large'; max: number }
  | { kind: CellErrorKind; row: number; column: number; line: number; text: string; max: number }

type CellErrorKind = 'invalid-cell' | 'value' | 'corner' | 'player'

export interface ParsedBoard extends Board {
  /** The size including blank rows and margins. Set only if some were removed as padding. */
  readonly paddedSize?: GridSize
}

/** Parses a board typed in Notepad, saved from a spreadsheet, or copied from a log. */
export function parseBoard(text: string): Result<ParsedBoard, BoardParseError> {
  const { min, max } = SETTING_RANGES.rowCount
  const table = parseBoardTable(extractFirstSection(text), max)
  if (!table) return err({ kind: 'too-large', max })
  const paddedRows = removeTitleRows(table)
  const textRows = removePadding(paddedRows)
  const size = { rowCount: textRows.length, columnCount: textRows[0]?.cells.length ?? 0 }
  const raggedRowIndex = textRows.findIndex(({ cells }) => cells.length !== size.columnCount)
  if (raggedRowIndex >= 0) {
    const { lineNumber, cells } = textRows[raggedRowIndex]
    return err({
      kind: 'ragged',
      row: raggedRowIndex + 1,
      line: lineNumber,
      actual: cells.length,
      expected: size.columnCount,
    })
  }
  if ([size.rowCount, size.columnCount].some((length) => length < min || length > max)) {
    return err({ kind: 'size', ...size, min, max })
  }

  const cellsResult = parseCells(size, textRows)
  if (!cellsResult.ok) return cellsResult
  const fullSize = {
    rowCount: paddedRows.length,
    columnCount: Math.max(...paddedRows.map(({ cells }) => cells.length)),
  }
  const paddedSize =
    fullSize.rowCount > size.rowCount || fullSize.columnCount > size.columnCount ? fullSize : undefined
  return ok({ ...createBoard(size, cellsResult.value), paddedSize })
}

function parseCells(size: GridSize, textRows: readonly TextRow[]): Result<Int32Array, BoardParseError> {
  const corners = getCornerCells(size)
  const cellValues = new Int32Array(size.rowCount * size.columnCount)
  let totalValue = 0
  for (const [row, { lineNumber, cells }] of textRows.entries()) {
    for (let column = 0; column < cells.length; column++) {
      const cell = row * size.columnCount + column
      const value = parseCell(cells[column], corners.indexOf(cell))
      if (typeof value === 'string') {
        const text = cells[column].slice(0, MAX_EXCERPT_LENGTH)
        return err({
          kind: value,
          row: row + 1,
          column: column + 1,
          line: lineNumber,
          text,
          max: MAX_PIECE_VALUE,
        })
      }
      cellValues[cell] = value
      totalValue += Math.abs(value)
    }
  }
  return totalValue > MAX_TOTAL_VALUE
    ? err({ kind: 'total-too-large', max: MAX_TOTAL_VALUE })
    : ok(cellValues)
}

/** `playerIndex` is the index of the player that starts on this cell, or -1. */
function parseCell(text: string, playerIndex: number): number | CellErrorKind {
  if (EMPTY_CELL_PATTERN.test(text)) return 0
  if (PLAYER_PATTERN.test(text)) return text.toUpperCase() === PLAYER_LABELS[playerIndex] ? 0 : 'player'
  const goldMatch = GOLD_PATTERN.exec(text)
  if (!goldMatch) return 'invalid-cell'
  const value = Number(goldMatch[2])
  if (value < 1 || value > MAX_PIECE_VALUE) return 'value'
  if (playerIndex >= 0) return 'corner'
  return goldMatch[1] ? -value : value
}

/**
 * Formats `cellValues` (negative for hidden gold) as lines of text, with the player labels in the corners.
 */
export function formatBoard(size: GridSize, cellValues: Int32Array, { aligned = false } = {}): string[] {
  const corners = getCornerCells(size)
  const textsByValue = new Map<number, string>()
  for (const value of new Set(cellValues))
    textsByValue.set(value, value < 0 ? `G${value}` : String(value || '-'))
  const width = aligned
    ? [...textsByValue.values()].reduce((maxWidth, text) => Math.max(maxWidth, text.length), 0)
    : 0
  const formatCell = (cell: number) =>
    corners.includes(cell) ? PLAYER_LABELS[corners.indexOf(cell)] : (textsByValue.get(cellValues[cell]) ?? '')
  return Array.from({ length: size.rowCount }, (_, row) =>
    Array.from({ length: size.columnCount }, (_, column) =>
      formatCell(row * size.columnCount + column).padStart(width),
    ).join(' '),
  )
}
