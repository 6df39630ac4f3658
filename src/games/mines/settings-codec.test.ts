import { expect, test } from 'vitest'
import { generateFromSeed } from './settings-codec'
import { playHints } from './logic/testing/follow-hints'
import { DEFAULT_SETTINGS } from './settings'

test('a contest board is solvable without guessing even if noGuess is false', () => {
  for (let seed = 0; seed < 20; seed++) {
    const initialState = generateFromSeed({
      settings: { ...DEFAULT_SETTINGS, noGuess: false },
      seed,
      contest: true,
    })
    expect([...playHints(initialState, initialState.start, initialState.rules)].at(-1)?.engine.status).toBe(
      'won',
    )
  }
})
