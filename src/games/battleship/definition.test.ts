import { expect, test } from 'vitest'
import { replaySave } from '@/core/game-definition'
import { battleshipGame } from './definition'
import { EMPTY_FLEET, withPlacement } from './fleet'
import { STACKED_FLEET } from './testing/fleets'

const settings = { level: 'medium', announceSunk: true, seed: 1 }

const createSave = (moves, opponentFleet = STACKED_FLEET) => ({
  settings,
  draft: STACKED_FLEET,
  battle: { deal: { fleets: [STACKED_FLEET, opponentFleet], announceSunk: true }, moves },
})

test('restores a save made during placement or during battle', () => {
  const partialFleet = withPlacement(EMPTY_FLEET, 2, STACKED_FLEET[2])
  expect(replaySave(battleshipGame, { settings, draft: partialFleet })).toMatchObject({
    settings: { ...settings, mode: 'computer' },
    metadata: { partialFleet },
  })
  const { engine: game } = replaySave(
    battleshipGame,
    createSave([
      [0, 0],
      [9, 9],
    ]),
  ).history
  expect(game.boards.map(({ hitsTaken }) => hitsTaken)).toEqual([0, 1])
})

test.each([
  ['data of the wrong type', 'text'],
  ['a shot off the board', createSave([[0, 10]])],
  [
    'a repeated shot',
    createSave([
      [0, 0],
      [0, 0],
      [0, 0],
    ]),
  ],
  ['a missing ship', createSave([], STACKED_FLEET.slice(1))],
  ['touching ships', createSave([], withPlacement(STACKED_FLEET, 1, { row: 1, column: 0, vertical: false }))],
])('rejects a save with %s', (_, data) => {
  expect(replaySave(battleshipGame, data)).toBeUndefined()
})
