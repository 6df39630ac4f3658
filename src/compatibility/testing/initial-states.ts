import { Random } from '@/core/random'
import { generateVersusComputer } from '@/games/battleship/computer'
import { generateRandomFleet } from '@/games/battleship/random-fleet'
import { generateFromSeed as generateGoldFromSeed } from '@/games/gold/settings-codec'
import { generateFromSeed as generateMinesFromSeed } from '@/games/mines/settings-codec'
import { generatePuzzles } from '@/games/numbers/initial-state'
import { generateFromSeed as generateWordFromSeed } from '@/games/word/settings-codec'

const FORMATTERS_BY_GAME = {
  mines(config) {
    const { start, mines } = generateMinesFromSeed(config)
    return `start ${start}; mines ${mines.join(' ')}`
  },
  battleship: ({ settings, seed }) =>
    generateVersusComputer(generateRandomFleet(new Random(1)), { ...settings, seed })
      .fleets[1].map(({ row, column, vertical }) => `${row},${column} ${vertical ? 'down' : 'across'}`)
      .join('; '),
  gold(config) {
    const { board, lineup } = generateGoldFromSeed(config)
    return `${lineup[0].kind}; ${Array.from(board.cells, (cell, goldIndex) => `${cell}:${board.values[goldIndex]}`).join(' ')}`
  },
  word: (config) =>
    generateWordFromSeed(config)
      .map(({ rack }) => rack)
      .join(' '),
  numbers: ({ settings, seed }) =>
    generatePuzzles(settings, seed)
      .map(({ numbers, target }) => `${numbers.join(' ')} = ${target}`)
      .join('; '),
}

/** Returns a one-line description of the initial state that `config` generates. */
export const describeInitialState = (config) => FORMATTERS_BY_GAME[config.game](config)
