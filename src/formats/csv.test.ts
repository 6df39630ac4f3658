import { expect, test } from 'vitest'
import { formatCsvFile } from './csv'

test('formats rows for Turkish Excel', () => {
  const rows = [
    ['Öğrenci', 'a;"b"'],
    [1234.56789, -2, 1e-9],
  ]
  expect(formatCsvFile(rows)).toBe('\ufeffÖğrenci;"a;""b"""\r\n1234,5679;-2;0\r\n')
})

test('escapes text that Excel would evaluate as a formula', () => {
  expect(formatCsvFile([['=1+1', '+1', '-1', '@a', 'a=1']])).toBe("\ufeff'=1+1;'+1;'-1;'@a;a=1\r\n")
})
