import { expect, test } from 'vitest'
import { getTurnEvents } from './events'
import { assertForAnyGame, recordTestGame } from './testing/games'
import { Timeline } from './timeline'

test('applying the events of any game reproduces its balances, board and summary', () => {
  assertForAnyGame((board, settings) => {
    const record = recordTestGame(board, settings)
    const timeline = new Timeline(record)
    const cellValues = record.cellValues.slice()
    const balances = Array(4).fill(settings.startGold)
    const hasLeft = Array(4).fill(false)
    for (let turn = 1; turn <= timeline.length; turn++) {
      const playerIndex = timeline.getPlayerIndex(turn)
      for (const { detail, balance } of getTurnEvents(timeline, turn)) {
        balances[playerIndex] -= detail.cost ?? detail.paid ?? 0
        if (detail.kind === 'revealed') cellValues[detail.cell] *= -1
        if (detail.kind === 'targeted') expect(detail.value).toBe(cellValues[detail.cell])
        if (detail.kind === 'left') hasLeft[playerIndex] = true
        if (detail.kind === 'collected') {
          balances[playerIndex] += cellValues[detail.cell]
          cellValues[detail.cell] = 0
        }
        expect(balance).toBe(balances[playerIndex])
      }
      if (turn % 50 === 1)
        expect(cellValues.map((_, cell) => timeline.getCellValue(cell, turn))).toEqual(cellValues)
    }
    for (const [playerIndex, { name, ...totals }] of record.result.players.entries()) {
      expect(timeline.getPlayerAfter(playerIndex, timeline.length), name).toMatchObject(totals)
      expect([balances[playerIndex], hasLeft[playerIndex]]).toEqual([totals.gold, totals.out])
    }
  }, 100)
})

test('strategy D’s event lists the cells excluded because of a faster opponent', () => {
  const board = ['- - 20 - - -', '- - - - - -', '- - - - - -', '- - - - - -', '- - - - - -', '- - - - - -']
  const [{ detail }] = getTurnEvents(
    new Timeline(recordTestGame(board, { stepsPerMove: 1, moveCost: [0, 0, 0, 0] })),
    4,
  )
  expect(detail).toMatchObject({ reason: 'all-contested', cell: 2 })
  board[4] = '- - - - 5 -'
  const [secondEvent] = getTurnEvents(
    new Timeline(recordTestGame(board, { stepsPerMove: 1, moveCost: [0, 0, 0, 0] })),
    4,
  )
  expect(secondEvent.detail).toMatchObject({ reason: 'winnable', cell: 28, excludedCells: [2] })
})
