import { expect, test } from 'vitest'
import { solvesWithoutGuessing } from '@/games/mines/solver/testing/baseline.mjs'
import { runCli } from '../testing/run-cli'

const runGenerate = (options) => runCli(`mines generate --lang en --seed 3 ${options}`.split(' '))

function generateBoards(options) {
  const lines = runGenerate(`--rows 9 --columns 12 --mines 27 --count 12 ${options}`.trim())
    .stdout.trim()
    .split('\n')
  expect(new Set(lines).size).toBe(12)
  return lines.map((line) => JSON.parse(line))
}

test.each([
  ['', false],
  ['--no-guess', true],
  ['--difficulty chain', true],
])('prints one line per board with “%s”', (options, allSolvable) => {
  const boards = generateBoards(options)
  for (const { rows, start } of boards) {
    expect(rows.join('\n')).toMatch(/^([*-]{12}\n){8}[*-]{12}$/)
    expect(rows.join('').replaceAll('-', '')).toHaveLength(27)
    expect(rows[start[0]][start[1]]).toBe('-')
  }
  expect(boards.every(({ rows, start }) => solvesWithoutGuessing(rows, start))).toBe(allSolvable)
})

test.each([
  ['--rows 2 --columns 2 --mines 1 --no-guess', 'No 2×2 field with 1 mine'],
  ['--rows 3 --columns 3 --mines 9', '--mines 9'],
  ['--rows 501 --columns 3 --mines 9', '500'],
  ['--rows 9 --columns 9 --mines 9 --difficulty hard', 'single, pair, chain, count'],
])('rejects %s', (options, expectedMessage) => {
  expect(runGenerate(options)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(expectedMessage),
  })
})
