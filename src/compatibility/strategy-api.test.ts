// Pupils' saved scripts contain these names. The scripts are in fixtures/inputs and run in the real sandbox.
import { expect, test } from 'vitest'
import { readFixture } from './testing/fixtures'
import { runCommand } from './testing/run-command'

test.each(readFixture('strategies.json'))(
  '%s prints and plays as released',
  (commandLine, inputLines, expected) => {
    expect(runCommand(commandLine, inputLines)).toEqual(expected)
  },
)
