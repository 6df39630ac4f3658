import { expect, test } from 'vitest'
import { ARGUMENT_SCHEMAS } from './arguments'
import { CHANNELS } from './contract'

// The type of `ARGUMENT_SCHEMAS` requires every channel, but no type detects an omission from `CHANNELS`.
test('CHANNELS lists every method of the IPC API', () => {
  expect([...CHANNELS].sort()).toEqual(Object.keys(ARGUMENT_SCHEMAS).sort())
})
