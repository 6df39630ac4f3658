import { formatCount } from '../plural'

export const battleshipSolver = {
  solve:
    'for the position on each JSON line, print the layout count, the chances of a ship and the expert’s shot',
  generate: 'print the computer’s fleets, one JSON object a line',
  count: 'how many fleets (default: 1)',
  wrongRowCount: (actualCount: number) =>
    `The board must have 10 rows, but has ${formatCount(actualCount, 'row')}.`,
  wrongRowLength: (row: number, actualCount: number) =>
    `rows[${row}] must have 10 squares, but has ${formatCount(actualCount, 'square')}.`,
  unknownSymbol: (row: number, symbol: string) =>
    `rows[${row}] holds “${symbol}”. Use only 0 (not shot), 2 (hit) and 4 (miss).`,
  sunkOffBoard: (row: number, column: number) =>
    `[${row}, ${column}] in sunk is off the board. Rows and columns run from 0 to 9.`,
  sunkNotHit: (row: number, column: number) =>
    `[${row}, ${column}] is in sunk, but is not a hit (2) on the board.`,
  impossible: 'This position is impossible: no legal layout gives these answers.',
  impossibleAnnounced:
    'This position is impossible: no legal layout gives these answers. sunk must list every square of the sunk ships, and no other.',
}
