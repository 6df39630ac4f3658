import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { runCli } from '../testing/run-cli'

const directory = mkdtempSync(join(tmpdir(), 'gold-experiment-'))
afterAll(() => rmSync(directory, { recursive: true }))

const runGold = (commandLine) => runCli(['gold', '--lang', 'en', ...commandLine.split(' ')], '', directory)
const readOutputFile = (name) => readFileSync(join(directory, name), 'utf8')

test('results do not depend on the thread count, and the seed in a CSV row reproduces its game', () => {
  const [oneThreadRun, threeThreadRun] = [1, 3].map((threadCount) =>
    runGold(
      `experiment --games 1200 --seed 3 --start-gold 250 --threads ${threadCount} --json --csv ${threadCount}.csv`,
    ),
  )
  expect(threeThreadRun.stdout).toBe(oneThreadRun.stdout)
  expect(readOutputFile('3.csv')).toBe(readOutputFile('1.csv'))

  const { games, players } = JSON.parse(oneThreadRun.stdout)
  const rows = readOutputFile('1.csv')
    .trim()
    .split('\r\n')
    .slice(1)
    .map((line) => line.split(';').map(Number))
  expect([games, rows.length]).toEqual([1200, 1200])
  expect(players[0].wins).toBe(rows.filter((row) => row[4] === 1).length)
  const [, seed, turns, , , goldOfA] = rows[777]
  const replayed = JSON.parse(runGold(`--seed ${seed} --start-gold 250 --json`).stdout)
  expect([replayed.turns, replayed.players[0].gold]).toEqual([turns, goldOfA])
}, 30_000)

test('sweeps a setting', () => {
  const { stdout } = runGold('experiment --games 7 --sweep start-gold=100:300:100 --summary-csv summary.csv')
  expect(stdout).toMatch(/^21 games played.*: 100\n.*: 200\n.*: 300\n/s)
  expect(readOutputFile('summary.csv').trim().split('\r\n')).toHaveLength(13)
})

test('reports why a script forfeited at any player index, and continues the experiment', () => {
  writeFileSync(join(directory, 'broken.js'), 'function (')
  const { stdout, stderr } = runGold('experiment --games 6 --players A,broken.js,C,D --rotate --json')
  expect(stderr).toMatch(/^broken forfeited 6 games\. The first was game 1: .+\n$/)
  expect(JSON.parse(stdout).players.map(({ forfeits }) => forfeits)).toEqual([0, 6, 0, 0])
}, 30_000)

test.each([
  ['--games 0', '--games 0'],
  ['--sweep rows', 'rows=10:50:10'],
  ['--sweep colour=1,2', 'start-gold'],
  ['--sweep rows=1,5', '--sweep rows 1'],
  ['--sweep rows=2:999', 'At most 50'],
  ['--board board.txt', '--board'],
  ['--csv same.csv --summary-csv ./same.csv', 'different files'],
  ['--csv missing/games.csv', 'games.csv'],
])('rejects %s', (options, expectedMessage) => {
  expect(runGold(`experiment ${options}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(expectedMessage),
  })
})
