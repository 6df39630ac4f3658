import { expect, test } from 'vitest'
import { STACKED_FLEET_INPUTS } from '@/games/battleship/testing/fleets'
import { runCli, runJsonLines } from '../testing/run-cli'

const ALL_COORDINATES = Array.from({ length: 100 }, (_, cell) => [Math.floor(cell / 10) + 1, (cell % 10) + 1])
const FULL_GAME_INPUT = [...STACKED_FLEET_INPUTS, ...ALL_COORDINATES.flat()].join('\n')

test('a seed reproduces a full game, and the default level is medium', () => {
  const playGame = (...options) => runCli(['amiral', '--seed', '3', ...options], FULL_GAME_INPUT).stdout
  const transcript = playGame()
  expect(transcript).toMatch(/Kaybettin.*\n$/)
  expect(transcript).not.toContain('battı')
  expect(playGame('--level', 'medium')).toBe(transcript)
  expect(playGame('--level', 'easy')).not.toBe(transcript)
  expect(playGame('--level', 'expert')).not.toBe(transcript)
  expect(playGame('--announce-sunk')).toContain('Muhrip battı')
})

test('rejects an unknown level and lists the valid ones', () => {
  const { status, stderr } = runCli(['battleship', '--level', 'hard'])
  expect(status).toBe(2)
  expect(stderr).toContain('easy, medium, expert')
})

const createRows = (...rows) => Array.from({ length: 10 }, (_, row) => (rows[row] ?? '').padEnd(10, '0'))
const runSolve = (...requests) =>
  runJsonLines(['battleship', 'solve', '--lang', 'en', '--seed', '1'], requests)

test('solve distinguishes a sunk ship, a ship afloat and unannounced sinkings', () => {
  const rows = createRows('22', '', '4444444444', '', '4444444444')
  const sunk = [
    [0, 0],
    [0, 1],
  ]
  const [sunkResponse, afloatResponse, unannouncedResponse, shotOnlyResponse] = runSolve(
    { rows, sunk },
    { rows, sunk: [] },
    { rows },
    { rows, sunk: [], shotOnly: true },
  )
  expect([sunkResponse.p[0][2], afloatResponse.p[0][2]]).toEqual([0, 1])
  expect(unannouncedResponse.layouts).toBe(sunkResponse.layouts + afloatResponse.layouts)
  expect(afloatResponse.shot).toEqual([0, 2])
  expect(shotOnlyResponse).toEqual({ shot: [0, 2] })
})

test('solve returns a null shot for a finished game', () => {
  expect(runSolve({ rows: createRows('22222', '', '2222', '', '222', '', '222', '', '22') })).toMatchObject([
    { layouts: 1, shot: null },
  ])
})

test('solve reports the error in each invalid line and continues', () => {
  const errorCases = [
    [{ rows: ['0'] }, 'has 1 row'],
    [{ rows: createRows('', '00000000000') }, 'rows[1] must have 10'],
    [{ rows: createRows('1') }, '“1”'],
    [{ rows: createRows(), sunk: [[10, 0]] }, 'off the board'],
    [{ rows: createRows(), sunk: [[0, 0]] }, 'not a hit'],
    [{ rows: createRows(), sunk: 'none' }, 'sunk'],
    [{ rows: createRows('222222') }, 'impossible'],
    [{ rows: createRows('2', '02'), shotOnly: true }, 'impossible'],
    [{ rows: createRows('22222'), sunk: [] }, 'sunk must list'],
  ]
  expect(runSolve(...errorCases.map(([request]) => request))).toEqual(
    errorCases.map(([, expectedMessage]) => ({ error: expect.stringContaining(expectedMessage) })),
  )
})

test('generate prints fleets for the requested level', () => {
  const runGenerate = (...options) =>
    runJsonLines(['battleship', 'generate', '--count', '3', '--seed', '2', ...options], [])
  const fleets = runGenerate('--level', 'expert')
  expect(fleets).not.toEqual(runGenerate())
  expect(new Set(fleets.map(({ rows }) => rows.join())).size).toBe(3)
  const allHit = fleets.map(({ rows }) => ({ rows: rows.map((row) => row.replaceAll('1', '2')) }))
  expect(runSolve(...allHit).map(({ layouts }) => layouts)).toEqual([1, 1, 1])
})
