import { toRows } from '@/core/grid'
import { BOARD } from './fleet'
import type { CellMark } from './fleet-board'

const SYMBOLS: Record<CellMark, string> = { unknown: '0', hit: '2', sunk: '2', miss: '4' }
const OWN_SHIP_SYMBOL = '1'

export const getCellSymbol = (mark: CellMark, hasOwnShip: boolean): string =>
  mark === 'unknown' && hasOwnShip ? OWN_SHIP_SYMBOL : SYMBOLS[mark]

/** Returns the text lines of a board, with row and column labels starting at 1. */
export function formatBoardLines(getSymbol: (cell: number) => string): string[] {
  const formatLine = (label: string | number, values: (string | number)[]) =>
    `${String(label).padStart(2)} |${values.map((value) => String(value).padStart(3)).join('')}`
  const rows = toRows(BOARD, getSymbol)
  const header = formatLine(
    '',
    rows[0].map((_, column) => column + 1),
  )
  return [
    header,
    '---+'.padEnd(header.length, '-'),
    ...rows.map((symbols, row) => formatLine(row + 1, symbols)),
  ]
}

/** Joins `blocks` horizontally, `gapWidth` spaces apart. All blocks must have the same line count. */
export function joinSideBySide(blocks: string[][], gapWidth: number): string {
  const widths = blocks.map((block) => Math.max(...block.map((line) => line.length)) + gapWidth)
  const joinRow = (row: number) => blocks.map((block, index) => block[row].padEnd(widths[index])).join('')
  return blocks[0].map((_, row) => joinRow(row).trimEnd()).join('\n')
}
