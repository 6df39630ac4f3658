import { expect, test } from 'vitest'
import { toCoordinates } from '@/core/grid'
import { recordTranscript } from '@/core/testing/scripted-text-io'
import { MESSAGES } from '@/locales'
import { generateVersusComputer } from './computer'
import { createBattleshipTextGame } from './text-game'
import { BOARD, CELLS } from './fleet'
import { getFleetCells, STACKED_FLEET_INPUTS, STACKED_FLEET } from './testing/fleets'

const SETTINGS = { level: 'medium', announceSunk: false, seed: 7 }
const OPPONENT_CELLS = getFleetCells(generateVersusComputer(STACKED_FLEET, SETTINGS).fleets[1])

const playTextGame = (inputs, settings = {}) =>
  recordTranscript(createBattleshipTextGame(MESSAGES.en.battleship, { ...SETTINGS, ...settings }), inputs)
const toShotInputs = (cells) => cells.flatMap((cell) => toCoordinates(BOARD, cell).map((index) => index + 1))

test.each([
  [[6, 2], /no such ship.*\nShip number: 2/],
  [[1, 2], /already placed.*\nShip number: 2/],
  [[2, 11, 3], /off the board.*\nRow.*: 3/],
  [[2, 3, '9'.repeat(400), 3], /off the board.*\nColumn.*: 3/],
  [[2, 3, 3, 5, 4], /no such direction.*\nDirection.*: 4/],
  [['abc', '', 2], /digits only.*\n.*\n.*empty.*\nShip number: 2/],
  [[2, 3, 3, 1], /does not fit.*\n\nYour board/],
  [[2, 1, 3, 2], /overlap.*\n\nYour board/],
  [[2, 2, 6, 2], /touch.*\n\nYour board/],
])(
  'rejects invalid placement input %# with a specific message after the carrier is placed',
  async (inputs, expected) => {
    expect(await playTextGame([1, 1, 1, 1, 4, ...inputs])).toMatch(expected)
  },
)

test('shows a placed ship on the board and sets its remaining count to 0', async () => {
  const transcript = await playTextGame([1, 5, 10, 10, 3])
  expect(transcript).toContain('10 |  0  0  0  0  0  0  0  0  1  1')
  expect(transcript.match(/Destroyer +2 +\d/g).map((line) => line.at(-1))).toEqual(['1', '0'])
})

test('prompts again after a repeated shot, before the computer shoots', async () => {
  const transcript = await playTextGame([...STACKED_FLEET_INPUTS, 1, 1, 1, 1, 1, 2])
  expect(transcript).toMatch(/already shot.*\nRow/)
  expect(transcript.match(/Computer’s shot/g)).toHaveLength(2)
})

test('prints the final boards after a win, and never the opponent’s ships or sinkings', async () => {
  const transcript = await playTextGame([...STACKED_FLEET_INPUTS, ...toShotInputs(OPPONENT_CELLS)])
  expect(transcript).toMatch(/Hits taken: 17\n\n.*You won.*\n$/)
  const opponentRows = transcript.split('\n').flatMap((line) => line.split('|').slice(2))
  expect(opponentRows.filter((row) => !row.endsWith('10')).join('')).toMatch(/^[ 02]+$/)
  expect(transcript).not.toContain('sunk')
})

test('announces sunk ships when announceSunk is true', async () => {
  expect(
    await playTextGame([...STACKED_FLEET_INPUTS, ...toShotInputs(OPPONENT_CELLS)], { announceSunk: true }),
  ).toContain('Carrier sunk')
})

test('reports a loss when every shot misses', async () => {
  const emptyCells = CELLS.filter((cell) => !OPPONENT_CELLS.includes(cell))
  expect(await playTextGame([...STACKED_FLEET_INPUTS, ...toShotInputs(emptyCells)])).toMatch(
    /Hits taken: 17 +Hits taken: 0\n\nYou lost.*\n$/,
  )
})
