import Papa from 'papaparse'

export type CsvRow = readonly (string | number)[]

/** Without a byte order mark, Excel decodes the file with the system's legacy code page. */
const BYTE_ORDER_MARK = Papa.BYTE_ORDER_MARK

const FORMULA_PATTERN = /^\s*[=+\-@]|^[\t\r]/

function formatCell(cell: string | number): string {
  if (typeof cell === 'string') return FORMULA_PATTERN.test(cell) ? `'${cell}` : cell
  return String(Number.isInteger(cell) ? cell : Number(cell.toFixed(4))).replace('.', ',')
}

/** Formats `rows` for Turkish Excel: semicolon delimiters, decimal commas and escaped formulas. */
export function formatCsvLines(rows: readonly CsvRow[]): string {
  const cells = rows.map((row) => row.map(formatCell))
  return rows.length === 0 ? '' : `${Papa.unparse(cells, { delimiter: ';', newline: '\r\n' })}\r\n`
}

export const formatCsvFile = (rows: readonly CsvRow[]): string => BYTE_ORDER_MARK + formatCsvLines(rows)
