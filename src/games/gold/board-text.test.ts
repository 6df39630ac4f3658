import { expect, test } from 'vitest'
import { toCellValues } from './board'
import { parseBoard } from './board-text'

const EXPECTED_CELL_VALUES = [0, 5, 0, 0, 0, 0, 0, -15, 0]

const BOARD_TEXTS = {
  spaces: '- 5 -\n0 0 0\n-   G-15 -\n',
  commas: '-,5,-\r\n-,-,-\r\n-,g-15,-',
  'empty cells': ';5;\n;;\n;G-15;',
  'an empty row of tabs': '\t5\t\r\n\t\t\r\n\tG-15\t\r\n',
  'a title': 'Tahta 1, 7-B sınıfı\n\n- 5 -\n- - -\n- G-15 -',
  'a spreadsheet title': 'Tahta 1;;\n;5;\n;;\n;G-15;',
  'spreadsheet padding': 'Tahta;;;;\n;;;;\n;-;5;-;\n;-;-;-;\n;-;G-15;-;\n;;;;',
  players: 'a 5 b\n- - -\nC G-15 D',
}

test.each(Object.entries(BOARD_TEXTS))('parses a board with %s', (_, text) => {
  expect([...toCellValues(parseBoard(text).value)]).toEqual(EXPECTED_CELL_VALUES)
})

test.each([
  ['- 5 -\n- - beş\n- - -', { kind: 'invalid-cell', row: 2, column: 3, text: 'beş' }],
  ['x 5 -\n- - -\n- - -', { kind: 'invalid-cell', row: 1, column: 1 }],
  ['Tahta\n- -5 -\n- - -', { kind: 'invalid-cell', row: 1, column: 2, line: 2 }],
  ['- G-0 -\n- - -', { kind: 'value', row: 1, column: 2 }],
  ['- 1000000 -\n- - -', { kind: 'value' }],
  ['- - -\n- - 5', { kind: 'corner', row: 2, column: 3 }],
  ['- A -\n- - -', { kind: 'player' }],
  ['- 5 -\n- -\n- - -', { kind: 'ragged', row: 2, actual: 2, expected: 3 }],
  ['- 5 -', { kind: 'size', rowCount: 1 }],
  ['', { kind: 'size', rowCount: 0 }],
  ['A 5 B ilk satır\n- - -\nC - D', { kind: 'ragged', row: 2, expected: 5 }],
])('rejects %j', (text, expectedError) => {
  expect(parseBoard(text).error).toMatchObject(expectedError)
})

test('sets paddedSize only if blank rows or margins were removed as padding', () => {
  expect(parseBoard('-;5;-\n-;-;-\n;;').value).toMatchObject({
    rowCount: 2,
    paddedSize: { rowCount: 3, columnCount: 3 },
  })
  expect(parseBoard('-;5;-;\n-;-;-;').value).toMatchObject({
    columnCount: 3,
    paddedSize: { rowCount: 2, columnCount: 4 },
  })
  expect(parseBoard(BOARD_TEXTS['a spreadsheet title']).value.paddedSize).toBeUndefined()
})

test('parses a board of the maximum size and rejects much larger input', () => {
  const row = '      - '.repeat(999)
  expect(parseBoard(`${row}\r\n\r\n`.repeat(999)).value).toMatchObject({ rowCount: 999, columnCount: 999 })
  for (const text of ['x\n'.repeat(20_000), 'x'.repeat(30_000), `${'- '.repeat(2000)}\n`.repeat(999)])
    expect(parseBoard(text).error).toEqual({ kind: 'too-large', max: 999 })
})

test('includes hidden gold in the total value limit', () => {
  const row = `- ${'999999 G-999999 '.repeat(400)}-\n`
  expect(parseBoard(row.repeat(2)).ok).toBe(true)
  expect(parseBoard(row.repeat(3)).error.kind).toBe('total-too-large')
})
