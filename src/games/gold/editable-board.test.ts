import { expect, test } from 'vitest'
import { resizeBoard } from './editable-board'

test('resizeBoard keeps the top-left cells and clears the new corners', () => {
  const board = {
    rowCount: 3,
    columnCount: 4,
    cellValues: Int32Array.of(0, 5, 10, 0, 15, -20, 5, 5, 0, 5, 5, 0),
  }
  expect([...resizeBoard(board, { rowCount: 2, columnCount: 3 }).cellValues]).toEqual([0, 5, 0, 0, -20, 0])
  expect([...resizeBoard(board, { rowCount: 2, columnCount: 5 }).cellValues]).toEqual([
    0, 5, 10, 0, 0, 0, -20, 5, 5, 0,
  ])
})
