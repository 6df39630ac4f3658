import type { Command } from 'commander'
import * as z from 'zod/mini'
import { toInternalKeys, type WithExternalKeys } from '@/core/external-keys'
import type { IntegerRange } from '@/core/integer'
import {
  DEFAULT_SETTINGS,
  DIFFICULTIES,
  ROUND_COUNT_RANGE,
  type Settings,
} from '@/games/numbers/initial-state'
import { createNumbersTextGame } from '@/games/numbers/text-game'
import { numbersGame } from '@/games/numbers/definition'
import { NUMBER_COUNT, NUMBER_RANGE, type Puzzle } from '@/games/numbers/puzzle'
import { SOLVER_TARGET_RANGE, solvePuzzle } from '@/games/numbers/solver'
import type { Messages } from '@/locales'
import { serveJsonLines } from '../json-lines'
import { createChoiceParser, getSeed, createIntegerParser } from '../options'
import { playInTerminal } from '../terminal'
import { UsageError } from '../usage-error'

const requestSchema = z.object({ numbers: z.array(z.number()), target: z.number() })

const isIntegerInRange = (value: number, { min, max }: IntegerRange) =>
  Number.isInteger(value) && value >= min && value <= max

function solveRequest(t: Messages, puzzle: Puzzle) {
  const { numbers, target } = puzzle
  if (numbers.length !== NUMBER_COUNT || !numbers.every((number) => isIntegerInRange(number, NUMBER_RANGE))) {
    throw new UsageError(t.numbers.cli.invalidNumbers(NUMBER_RANGE))
  }
  if (!isIntegerInRange(target, SOLVER_TARGET_RANGE))
    throw new UsageError(t.numbers.cli.invalidTarget(SOLVER_TARGET_RANGE))
  return solvePuzzle(puzzle)
}

export function defineNumbersCommand(numbersCommand: Command, t: Messages): void {
  numbersCommand
    .option('--rounds <N>', t.numbers.cli.rounds, createIntegerParser(t, '--rounds', ROUND_COUNT_RANGE))
    .option(
      `--difficulty <${DIFFICULTIES.join('|')}>`,
      t.numbers.cli.difficulty,
      createChoiceParser(t, '--difficulty', DIFFICULTIES),
    )
    .action((options: WithExternalKeys<Partial<Settings>>) => {
      const game = numbersGame.generateGame(
        { ...DEFAULT_SETTINGS, ...toInternalKeys<Partial<Settings>>(options) },
        getSeed(numbersCommand),
      )
      return playInTerminal(t, createNumbersTextGame(t.numbers, game))
    })

  numbersCommand
    .command('solve')
    .description(t.numbers.cli.solve)
    .action(() => serveJsonLines(t, requestSchema, (request) => solveRequest(t, request)))
}
