import { expect, test } from 'vitest'
import { minesGame } from './definition'

const INITIAL_STATE = { rules: 'classic', rows: 2, columns: 2, mines: [3], spares: [], start: 0 }
const parseWithOverrides = (overrides) =>
  minesGame.parseSave({ deal: { ...INITIAL_STATE, ...overrides }, moves: [] })

test.each([
  ['starts on a mine', { start: 3 }],
  ['starts out of bounds', { start: 4 }],
  ['has a mine out of bounds', { mines: [4] }],
  ['has a mine on a relocation cell', { spares: [3] }],
  ['has no safe cell', { mines: [0, 1, 2, 3], start: undefined }],
])('rejects an initial state that %s', (_, overrides) => {
  expect(parseWithOverrides({})).toBeDefined()
  expect(parseWithOverrides(overrides)).toBeUndefined()
})
