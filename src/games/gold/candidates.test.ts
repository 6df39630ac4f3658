import { expect, test } from 'vitest'
import { explainTurn } from './candidates'
import { getTurnEvents } from './events'
import { assertForAnyGame, recordTestGame } from './testing/games'
import { Timeline } from './timeline'

test('the best candidate that is not excluded is the engine’s target in any game', () => {
  assertForAnyGame((rows, settings) => {
    const timeline = new Timeline(recordTestGame(rows, settings))
    for (let turn = 1; turn <= Math.min(timeline.length, 40); turn++) {
      const hasChosenTarget = getTurnEvents(timeline, turn).some(({ detail }) => detail.kind === 'targeted')
      expect(timeline.hasChoice(turn)).toBe(hasChosenTarget)
      if (!hasChosenTarget) continue
      const { candidates } = explainTurn(timeline, turn)
      expect(candidates.find(({ fasterOpponent }) => !fasterOpponent).cell).toBe(
        timeline.getTurn(turn).target,
      )
    }
  }, 100)
})

test.each([
  [['- - 5 -', '- 5 - -', '- - - -'], 1, { otherCell: 5, criterion: 'y' }],
  [['- 5 5 -', '- - - -'], 1, undefined],
  [['- 5 - - 10 10 - -', '- - - - - - - -'], 2, { otherCell: 4, criterion: 'distance' }],
])('reports the tie-break criterion on %j', (rows, turn, expectedTie) => {
  expect(explainTurn(new Timeline(recordTestGame(rows)), turn).tie).toEqual(expectedTie)
})

test('reports the faster opponent for a piece that D excludes', () => {
  const timeline = new Timeline(
    recordTestGame(['- - 20 - - -', '- - - - - -', '- - - - - 5', '- - - - - -'], {
      stepsPerMove: 1,
      moveCost: [1, 1, 1, 1],
    }),
  )
  expect(explainTurn(timeline, 4).candidates).toMatchObject([
    { cell: 2, rank: 1, moveCount: 6, fasterOpponent: { playerIndex: 0, moveCount: 1 } },
    { cell: 17, rank: 2, fasterOpponent: undefined },
  ])
})
