import fc from 'fast-check'
import { expect, test } from 'vitest'
import { mutateJson, mutateText } from '@/core/testing/mutation'
import { getCellSymbol } from '@/games/battleship/board-text'
import { MESSAGES } from '@/locales'
import { runJsonLines } from './testing/run-cli'

const [UNKNOWN, HIT, MISS] = ['unknown', 'hit', 'miss'].map((mark) => getCellSymbol(mark, false))

const REQUESTS = {
  mines: { rows: ['1--', '12-', '01-'], mines: 2 },
  battleship: {
    rows: [HIT + HIT + MISS.repeat(8), ...Array(9).fill(UNKNOWN.repeat(6) + MISS.repeat(4))],
    sunk: [
      [0, 0],
      [0, 1],
    ],
    shotOnly: true,
  },
  gold: { board: ['- 5 -', '10 - G-15', '- 20 -'], settings: { startGold: 50, moveCost: [1, 2, 3, 4] } },
  word: { letters: 'kalemiz', joker: true },
  numbers: { numbers: [3, 7, 8, 2, 5, 50], target: 353 },
}

test.each(Object.entries(REQUESTS))(
  '%s solve returns a result or a usage error for every mutated line',
  (game, request) => {
    const texts = fc.sample(mutateText([JSON.stringify(request)]), 100)
    const lines = [
      ...fc.sample(mutateJson(request), 150),
      ...texts.flatMap((text) => text.split(/[\r\n\u2028\u2029]/)).filter((line) => line.trim() !== ''),
      request,
    ]
    const responses = runJsonLines(['--lang', 'en', game, 'solve'], lines)
    expect(responses).toHaveLength(lines.length)
    expect(responses.at(-1).error).toBeUndefined()
    const [unexpectedErrorPrefix] = MESSAGES.en.cli.unexpectedError('\0').split('\0')
    const invalidResponses = responses.filter(
      ({ error = '' }) => error.includes(unexpectedErrorPrefix) || /undefined|NaN/.test(error),
    )
    expect(invalidResponses).toEqual([])
  },
)
