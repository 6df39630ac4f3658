import { expect, test } from 'vitest'
import { chooseComputerShot, generateVersusComputer } from './computer'
import { BattleshipGame } from './game'
import { STACKED_FLEET } from './testing/fleets'

test('a seed always produces the same shots, so a share code reproduces the opponent', () => {
  const settings = { level: 'easy', announceSunk: true, seed: 2024 }
  const game = new BattleshipGame(generateVersusComputer(STACKED_FLEET, settings))
  const shots = [0, 1, 2, 3, 4].map((column) => {
    game.applyMove([0, column])
    return game.applyMove(chooseComputerShot(game, settings)).value.coordinates
  })
  expect(shots.join(' ')).toMatchInlineSnapshot(`"0,8 7,9 2,6 9,5 5,9"`)
})
