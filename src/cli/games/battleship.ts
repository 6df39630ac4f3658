import type { Command } from 'commander'
import { toRows } from '@/core/grid'
import { Random } from '@/core/random'
import { getCellSymbol } from '@/games/battleship/board-text'
import { generateComputerFleet } from '@/games/battleship/computer'
import { createBattleshipTextGame } from '@/games/battleship/text-game'
import { BOARD, mapCellsToShips } from '@/games/battleship/fleet'
import { LEVELS, type Level } from '@/games/battleship/opponent'
import type { Messages } from '@/locales'
import { printJsonLine } from '../json-lines'
import { createChoiceParser, getSeed, createIntegerParser } from '../options'
import { playInTerminal } from '../terminal'
import { runSolveCommand } from './battleship-solve'

const COUNT_RANGE = { min: 1, max: 1_000_000_000 }

interface PlayOptions {
  level?: Level
  announceSunk?: boolean
}

async function runGenerateCommand(command: Command): Promise<void> {
  const { level = 'medium', count = 1 } = command.optsWithGlobals<{ level?: Level; count?: number }>()
  const seed = getSeed(command)
  for (let fleetIndex = 0; fleetIndex < count; fleetIndex++) {
    const ships = mapCellsToShips(generateComputerFleet(level, new Random(seed, fleetIndex)))
    const rows = toRows(BOARD, (cell) => getCellSymbol('unknown', ships[cell] >= 0))
    await printJsonLine({ rows: rows.map((row) => row.join('')) })
  }
}

export function defineBattleshipCommand(battleshipCommand: Command, t: Messages): void {
  const messages = t.battleship
  battleshipCommand
    .option(`--level <${LEVELS.join('|')}>`, messages.cli.level, createChoiceParser(t, '--level', LEVELS))
    .option('--announce-sunk', messages.cli.announceSunk)
    .action(({ level = 'medium', announceSunk = false }: PlayOptions, command: Command) =>
      playInTerminal(t, createBattleshipTextGame(messages, { level, announceSunk, seed: getSeed(command) })),
    )
  battleshipCommand
    .command('solve')
    .description(t.battleshipSolver.solve)
    .action((_, command: Command) => runSolveCommand(t, getSeed(command)))
  battleshipCommand
    .command('generate')
    .description(t.battleshipSolver.generate)
    .option('--count <N>', t.battleshipSolver.count, createIntegerParser(t, '--count', COUNT_RANGE))
    .action((_, command: Command) => runGenerateCommand(command))
}
