import type { minesSolver as turkish } from '../../tr/games/mines-solver'
import { formatCount } from '../plural'

export const minesSolver: typeof turkish = {
  description: 'read positions as JSON lines; answer with each square’s chance of a mine and the best pick',
  size: (rowCount, columnCount, min, max) =>
    `The position is ${rowCount}×${columnCount}. It needs ${min} to ${max} rows and columns.`,
  ragged: (row, length, expected) =>
    `rows[${row}] has ${formatCount(length, 'square')}, but the first row has ${expected}. All rows must be equally long.`,
  symbol: (row, column, symbol) =>
    `Square [${row}, ${column}] is “${symbol}”. Use - for a closed square and 0 to 8 for an open one.`,
  mineCount: (closedCount) =>
    `"mines" must be from 0 to the number of closed squares, which is ${closedCount}.`,
  errors: {
    impossible: 'No layout fits these numbers and this mine count.',
    'too-hard': 'This position is too hard to work out exactly: too many numbers depend on each other.',
  },
}
