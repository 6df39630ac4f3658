import { expect, test } from 'vitest'
import { runJsonLines } from '../testing/run-cli'

const runSolve = (...requests) => runJsonLines(['mines', 'solve', '--lang', 'en'], requests)

test('returns the mine probabilities, the safe cells and the best cell', () => {
  const [plain, spaced, finished] = runSolve(
    { rows: ['1--', '---'], mines: 1 },
    { rows: ['1 - - ', '- - - '], mines: 1 },
    { rows: ['1-', '11'], mines: 1 },
  )
  const oneThird = expect.closeTo(1 / 3, 12)
  expect(plain.p).toEqual([
    [0, oneThird, 0],
    [oneThird, oneThird, 0],
  ])
  expect(plain.safe).toEqual([
    [0, 2],
    [1, 2],
  ])
  expect(plain.safe).toContainEqual(plain.pick)
  expect(spaced).toEqual(plain)
  expect(finished).toMatchObject({ safe: [], pick: null })
})

test('reports the error in each invalid line and continues', () => {
  const responses = runSolve(
    { rows: [], mines: 1 },
    { rows: ['--', '-'], mines: 1 },
    { rows: ['--', '-9'], mines: 1 },
    { rows: ['--', '--'], mines: 5 },
    { rows: ['--', '--'] },
    { rows: ['1-', '2-'], mines: 1 },
    { rows: ['--', '--'], mines: 1 },
  )
  const expectedMessages = ['2 to 500', 'rows[1]', '[1, 1] is “9”', 'which is 4', '"mines"', 'No layout fits']
  expect(responses.map(({ error }) => error)).toEqual([
    ...expectedMessages.map((message) => expect.stringContaining(message)),
    undefined,
  ])
})
