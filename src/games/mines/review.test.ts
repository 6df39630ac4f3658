import { expect, test } from 'vitest'
import { createFixedBoard } from './initial-state'
import { reviewGame } from './review'
import { createLayout } from './testing/arbitraries'

const reviewMoves = (rules, rows, ...cells) =>
  reviewGame(
    createFixedBoard(createLayout(...rows), rules),
    cells.map((cell) => ({ kind: 'open', cell })),
  )

test('a loss is avoidable if a provably safe cell existed, and the steps identify that cell', () => {
  const { assessment } = reviewMoves('assignment', ['---', '--*'], 0, 5)
  expect(assessment.kind).toBe('avoidable')
  expect(assessment.steps.at(-1).safe.toSorted()).toEqual([1, 3, 4])
})

test('a 50/50 guess is assessed as forced if lost and as lucky if won', () => {
  const rows = ['--*', '---']
  expect(reviewMoves('classic', rows, 0, 2).assessment).toEqual({
    kind: 'forced',
    probability: 0.5,
    minProbability: 0.5,
  })
  expect(reviewMoves('classic', rows, 0, 5).assessment).toEqual({ kind: 'lucky', probability: 0.5 })
})

test('opening a provable mine is not a forced guess, even if no cell is safe', () => {
  expect(reviewMoves('assignment', ['-*-*', '**--'], 0, 1).assessment.kind).toBe('certain-mine')
})

test('a win by deduction is assessed as sure', () => {
  expect(reviewMoves('classic', ['*-*', '---', '---'], 7, 1).assessment.kind).toBe('sure')
})

test('3BV counts each region of zeros once, plus each number outside those regions', () => {
  const rows = ['---*---', '-------', '---*---']
  expect(reviewMoves('classic', rows, 0, 3)).toMatchObject({ threeBV: 3, solvedThreeBV: 1 })
  expect(reviewMoves('assignment', rows, 0, 3)).toMatchObject({ threeBV: 19, solvedThreeBV: 1 })
})

test('a win by opening the required start cell is assessed as sure, not lucky', () => {
  const initialState = createFixedBoard(createLayout('---', '---', '--*'), 'classic')
  const moves = [{ kind: 'open', cell: 0 }]
  expect(reviewGame(initialState, moves).assessment.kind).toBe('lucky')
  expect(reviewGame({ ...initialState, start: 0 }, moves).assessment.kind).toBe('sure')
})
