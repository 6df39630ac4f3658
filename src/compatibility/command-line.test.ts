import { expect, test } from 'vitest'
import { readFixture } from './testing/fixtures'
import { listHelpTerms, runCommand } from './testing/run-command'

test.each(Object.entries(readFixture('help-terms.json')))(
  'the help of "%s" lists the released flags, choices and subcommands',
  (command, expectedTerms) => {
    expect(listHelpTerms(command)).toEqual(expect.arrayContaining(expectedTerms))
  },
)

test.each(readFixture('commands.json'))(
  '%s produces the released output (%#)',
  (commandLine, inputLines, expected) => {
    expect(runCommand(commandLine, inputLines)).toEqual(expected)
  },
)
