import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Random } from '@/core/random'
import { getAdvice, getAdvisedMoves } from './advice'
import { generateRandomBoard } from './initial-state'
import { MineSweeper } from './mine-sweeper'
import { createBoardConfigArbitrary, seedArbitrary } from './testing/arbitraries'

test('following advice finishes every game regardless of flags, and only a guess can lose', () => {
  fc.assert(
    fc.property(
      createBoardConfigArbitrary(6),
      seedArbitrary,
      fc.constantFrom('assignment', 'classic'),
      fc.array(fc.nat(35)),
      (boardConfig, seed, rules, flags) => {
        const engine = new MineSweeper(generateRandomBoard(boardConfig, rules, new Random(seed)))
        engine.applyMove({ kind: 'open', cell: 0 })
        for (const cell of flags) engine.applyMove({ kind: 'flag', cell })
        for (let step = 0; step < 72 && engine.status === 'playing'; step++) {
          const advice = getAdvice(engine.position, engine.marks)
          for (const move of getAdvisedMoves(advice, engine.marks)) engine.applyMove(move)
          if (engine.status === 'lost') expect(advice.kind).toBe('guess')
        }
        expect(engine.status).not.toBe('playing')
      },
    ),
  )
})
