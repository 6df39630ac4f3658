import { expect, test } from 'vitest'
import { runCli, runJsonLines } from '../testing/run-cli'

test('solve names the invalid field and continues with the next line', () => {
  const numbers = [3, 7, 8, 2, 5, 50]
  const responses = runJsonLines(
    ['numbers', 'solve'],
    [
      { numbers: [1, 2, 3], target: 100 },
      { numbers: numbers.with(0, 101), target: 100 },
      { numbers: numbers.with(0, 2.5), target: 100 },
      { numbers, target: 0 },
      { numbers, target: 400 },
      { numbers: [1, 1, 1, 1, 1, 1], target: 999 },
    ],
  )
  const fields = responses.splice(0, 4).map(({ error }) => error.split('"')[1])
  expect(fields).toEqual(['numbers', 'numbers', 'numbers', 'target'])
  expect(responses[0]).toEqual({ value: 400, steps: [[50, '*', 8, 400]] })
  expect(responses[1].value).toBe(9)
})

test('a seed reproduces the game', () => {
  const playGame = (seed) =>
    runCli(['islem', '--rounds', '1', '--difficulty', 'hard', '--seed', seed], '?\n').stdout
  expect(playGame('1')).toMatch(/Çözüm: [45] işlem[^]*Oyun bitti/)
  expect(playGame('1')).toBe(playGame('1'))
  expect(playGame('1')).not.toBe(playGame('2'))
})
