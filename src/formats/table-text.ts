import Papa from 'papaparse'

export interface TextRow {
  /** One-based, as in a text editor or a spreadsheet. */
  readonly lineNumber: number
  readonly cells: string[]
}

const LINE_BREAK_PATTERN = /\r\n|\r|\n/

// Far above any valid board, even with titles, spreadsheet padding and cells aligned with spaces.
const MAX_BOARD_LINE_COUNT = 10_000
const MAX_BOARD_LINE_LENGTH = 20_000
const SIDE_LENGTH_MARGIN = 100

function* iterateRows(lines: readonly string[]): Generator<TextRow> {
  const nonBlankLines = lines.filter((line) => line.trim() !== '')
  // Count lines, not characters, so that commas in a title do not determine the delimiter.
  const [{ delimiter, lineCount }] = ['\t', ';', ',']
    .map((candidate) => ({
      delimiter: candidate,
      lineCount: nonBlankLines.filter((line) => line.includes(candidate)).length,
    }))
    .sort((first, second) => second.lineCount - first.lineCount)
  const isDelimited = lineCount * 2 > nonBlankLines.length

  function splitLine(line: string): string[] {
    if (!isDelimited) return line.trim().split(/\s+/)
    // Papa Parse has a high cost per call, so use it only for lines with quotes.
    const [cells] = line.includes('"')
      ? Papa.parse<string[]>(line, { delimiter }).data
      : [line.split(delimiter)]
    return cells.map((cell) => cell.trim())
  }

  for (const [index, line] of lines.entries()) {
    // A line of only tabs is a spreadsheet row of empty cells.
    if (line.trim() !== '' || (isDelimited && line.includes(delimiter)))
      yield { lineNumber: index + 1, cells: splitLine(line) }
  }
}

/**
 * Splits a table typed in Notepad or exported from a spreadsheet into cells. Tab, semicolon and comma
 * delimiters preserve empty cells; without one, the delimiter is whitespace. Blank lines are skipped.
 */
export const parseTable = (text: string): TextRow[] => [...iterateRows(text.split(LINE_BREAK_PATTERN))]

/** Like `parseTable`, but returns `undefined` early if `text` is far too large for `maxSideLength`. */
export function parseBoardTable(text: string, maxSideLength: number): TextRow[] | undefined {
  const lines = text.split(LINE_BREAK_PATTERN, MAX_BOARD_LINE_COUNT + 1)
  if (lines.length > MAX_BOARD_LINE_COUNT || lines.some((line) => line.length > MAX_BOARD_LINE_LENGTH))
    return undefined
  const rows = []
  let remainingCellCount = (maxSideLength + SIDE_LENGTH_MARGIN) ** 2
  for (const row of iterateRows(lines)) {
    if ((remainingCellCount -= row.cells.length) < 0) return undefined
    rows.push(row)
  }
  return rows
}
