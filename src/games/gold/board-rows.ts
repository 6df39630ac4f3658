// Extracts a board's rows from a file that may also contain titles, log headings and spreadsheet padding.
import type { TextRow } from '@/formats/table-text'

export const EMPTY_CELL_PATTERN = /^(?:[-–—]|0+|)$/
export const GOLD_PATTERN = /^(g[-–]?)?(\d+)$/i
export const PLAYER_PATTERN = /^[a-d]$/i
const LOG_HEADING_PATTERN = /^#####.*#####\s*?$/m

/**
 * Returns `text` up to the end of its first section. A log has its board there, so a whole log can be parsed.
 */
export function extractFirstSection(text: string): string {
  const sections = text.split(LOG_HEADING_PATTERN, 3)
  return sections[0].trim() || sections.length === 1 ? sections[0] : sections[0] + sections[1]
}

const isValidCell = (text: string) =>
  EMPTY_CELL_PATTERN.test(text) || GOLD_PATTERN.test(text) || PLAYER_PATTERN.test(text)
const isBlankRow = ({ cells }: TextRow) => cells.every((cell) => cell === '')

/**
 * Returns true only for prose: a first board row with a typo or a trailing note must be reported, not
 * skipped.
 */
function isTitleRow({ cells }: TextRow, columnCount: number): boolean {
  if (EMPTY_CELL_PATTERN.test(cells[0]) || !/\p{L}{2}/u.test(cells.join(' '))) return false
  if (cells.length !== columnCount) return !cells.slice(0, columnCount).every(isValidCell)
  const nonEmptyCells = cells.filter((cell) => cell !== '')
  return nonEmptyCells.filter((cell) => !isValidCell(cell)).length * 2 >= nonEmptyCells.length
}

export function removeTitleRows(table: TextRow[]): TextRow[] {
  const columnCount = table.at(-1)?.cells.length ?? 0
  const firstRowIndex = table.findIndex((row) => !isBlankRow(row) && !isTitleRow(row, columnCount))
  const lastTitleIndex = table.slice(0, Math.max(firstRowIndex, 0)).findLastIndex((row) => !isBlankRow(row))
  return table.slice(lastTitleIndex + 1)
}

export function removePadding(rows: TextRow[]): TextRow[] {
  // If the file has explicit text for every cell, blank rows and margins are spreadsheet padding. Otherwise a
  // blank cell means "no gold", and all of them belong to the board.
  const trimmedRows = rows
    .filter((row) => !isBlankRow(row))
    .map(({ lineNumber, cells }) => ({ lineNumber: lineNumber, cells: trimBlankCells(cells) }))
  const areAllCellsExplicit = trimmedRows.every(
    ({ cells }) => !cells.includes('') && cells.length === trimmedRows[0].cells.length,
  )
  const hasEmptyCellMarker = trimmedRows.some(({ cells }) =>
    cells.some((cell) => EMPTY_CELL_PATTERN.test(cell) || PLAYER_PATTERN.test(cell)),
  )
  return areAllCellsExplicit && hasEmptyCellMarker && hasEqualMargins(rows) ? trimmedRows : rows
}

const getLeftMargin = (cells: string[]) => cells.findIndex((cell) => cell !== '')

function trimBlankCells(cells: string[]): string[] {
  return cells.slice(getLeftMargin(cells), cells.findLastIndex((cell) => cell !== '') + 1)
}

function hasEqualMargins(rows: TextRow[]): boolean {
  return new Set(rows.filter((row) => !isBlankRow(row)).map(({ cells }) => getLeftMargin(cells))).size === 1
}
