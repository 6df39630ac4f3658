import { expect, test } from 'vitest'
import { MoveHistory } from './move-history'
import { ok, err } from './result'

const createPileEngine = (stoneCount) => ({
  stoneCount,
  applyMove(takenCount) {
    return takenCount > this.stoneCount ? err('too-many') : ok((this.stoneCount -= takenCount))
  },
})

test('records only legal moves, and rewinds through them', () => {
  const history = new MoveHistory(10, createPileEngine)
  for (const move of [3, 99, 4]) history.applyMove(move)
  expect([history.moves, history.getStateAt(1).stoneCount, history.engine.stoneCount]).toEqual([[3, 4], 7, 3])
  history.rewind(0)
  expect([history.moves, history.engine.stoneCount]).toEqual([[], 10])
})

test('replay returns undefined if any move is illegal', () => {
  expect(MoveHistory.replay(10, createPileEngine, [3, 4]).engine.stoneCount).toBe(3)
  expect(MoveHistory.replay(10, createPileEngine, [3, 8, 1])).toBeUndefined()
})
