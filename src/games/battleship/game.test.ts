import { expect, test } from 'vitest'
import { toCoordinates } from '@/core/grid'
import { BOARD } from './fleet'
import { BattleshipGame } from './game'
import { getFleetCells, STACKED_FLEET } from './testing/fleets'

const createGame = (announceSunk = true) =>
  new BattleshipGame({ fleets: [STACKED_FLEET, STACKED_FLEET], announceSunk })

test('alternates turns after a hit or a miss, but not after a rejected shot', () => {
  const game = createGame()
  expect(game.applyMove([0, 0]).value).toMatchObject({ side: 0, isHit: true })
  expect(game.applyMove([9, 9]).value).toMatchObject({ side: 1, isHit: false })
  expect(game.applyMove([0, 0]).error).toBe('already-shot')
  expect(game.applyMove([0, 10]).error).toBe('off-board')
  expect(game.applyMove([9, 9]).value).toMatchObject({ side: 0, isHit: false })
})

test.each([
  [true, 4, 'sunk'],
  [false, null, 'hit'],
])(
  'with announceSunk %s, a sinking shot reports sunkShipIndex %s',
  (announceSunk, expectedShipIndex, expectedMark) => {
    const game = createGame(announceSunk)
    game.applyMove([8, 0])
    game.applyMove([9, 9])
    expect(game.applyMove([8, 1]).value.sunkShipIndex).toBe(expectedShipIndex)
    expect(game.getTargetBoard(0).view.getMark(80)).toBe(expectedMark)
  },
)

test('the first side with 17 hits wins, and the other side’s next shot is rejected', () => {
  const game = createGame()
  const targets = getFleetCells(STACKED_FLEET).map((cell) => toCoordinates(BOARD, cell))
  const results = targets.flatMap((coordinates) => [game.applyMove(coordinates), game.applyMove(coordinates)])
  expect(game.winner).toBe(0)
  expect(game.boards.map(({ hitsTaken }) => hitsTaken)).toEqual([16, 17])
  expect(results.at(-1).error).toBe('game-over')
})
