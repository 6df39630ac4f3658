import type { Command } from 'commander'
import { toInternalKeys, type WithExternalKeys } from '@/core/external-keys'
import { toCellIndex, type Coordinates } from '@/core/grid'
import { Random } from '@/core/random'
import {
  generateRandomBoard,
  createFixedBoard,
  getMineCountRange,
  SIDE_LENGTH_RANGE,
  type BoardConfig,
} from '@/games/mines/initial-state'
import { DIFFICULTIES, type Difficulty } from '@/games/mines/logic/difficulty'
import { generateNoGuessLayout } from '@/games/mines/logic/no-guess'
import { MineSweeper } from '@/games/mines/mine-sweeper'
import type { Messages } from '@/locales'
import { printJsonLine } from '../json-lines'
import { createChoiceParser, getSeed, createIntegerParser } from '../options'
import { UsageError } from '../usage-error'

const COUNT_RANGE = { min: 1, max: 1_000_000_000 }

interface Options {
  rowCount: number
  columnCount: number
  mines: string
  count?: number
  /** Commander sets this to false for `--no-guess`. */
  guess: boolean
  difficulty?: Difficulty
}

function generateUnconstrainedBoard(
  boardConfig: BoardConfig,
  startCell: number,
  random: Random,
): MineSweeper {
  const engine = new MineSweeper(generateRandomBoard(boardConfig, 'classic', random))
  engine.applyMove({ kind: 'open', cell: startCell })
  return engine
}

async function runGenerateCommand(t: Messages, options: Options, seed: number): Promise<void> {
  const { rowCount, columnCount, count = 1, guess, difficulty } = options
  const mineCount = createIntegerParser(t, '--mines', getMineCountRange(options))(options.mines)
  const boardConfig = { rowCount, columnCount, mineCount }

  function generateNoGuessBoard(startCell: number, random: Random): MineSweeper {
    const layout = generateNoGuessLayout(boardConfig, startCell, difficulty, random)
    if (!layout) throw new UsageError(t.minesHints.generate.noneFound(rowCount, columnCount, mineCount))
    return new MineSweeper(createFixedBoard(layout, 'classic'))
  }

  // On a narrow board, start in a corner: a 0 there leaves the most cells available for mines.
  const start: Coordinates = Math.min(rowCount, columnCount) > 3 ? [rowCount >> 1, columnCount >> 1] : [0, 0]
  const cell = toCellIndex(boardConfig, start)
  for (let boardIndex = 0; boardIndex < count; boardIndex++) {
    const random = new Random(seed, boardIndex)
    const engine =
      guess && !difficulty
        ? generateUnconstrainedBoard(boardConfig, cell, random)
        : generateNoGuessBoard(cell, random)
    await printJsonLine({ rows: engine.mineMap.map((row) => row.join('')), start })
  }
}

export function addGenerateCommand(minesCommand: Command, t: Messages): void {
  const messages = t.minesHints.generate
  minesCommand
    .command('generate')
    .description(messages.description)
    .requiredOption('--rows <R>', messages.rows, createIntegerParser(t, '--rows', SIDE_LENGTH_RANGE))
    .requiredOption('--columns <C>', messages.columns, createIntegerParser(t, '--columns', SIDE_LENGTH_RANGE))
    .requiredOption('--mines <M>', messages.mines)
    .option('--count <N>', messages.count, createIntegerParser(t, '--count', COUNT_RANGE))
    .option('--no-guess', messages.noGuess)
    .option(
      `--difficulty <${DIFFICULTIES.join('|')}>`,
      messages.difficulty,
      createChoiceParser(t, '--difficulty', DIFFICULTIES),
    )
    .action((options: WithExternalKeys<Options>, command: Command) =>
      runGenerateCommand(t, toInternalKeys<Options>(options), getSeed(command)),
    )
}
