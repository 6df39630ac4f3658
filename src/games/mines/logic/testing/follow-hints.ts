import { createFixedBoard } from '../../initial-state'
import { MineSweeper } from '../../mine-sweeper'
import { findNextHint } from '../hint'

/** Plays hints from `startCell` until none is left or the game ends. Yields each hint before applying it. */
export function* playHints(layout, startCell, rules) {
  const engine = new MineSweeper(createFixedBoard(layout, rules))
  const flags = new Set()
  engine.applyMove({ kind: 'open', cell: startCell })
  while (engine.status === 'playing') {
    const hint = findNextHint(engine.position, flags)
    if (!hint) break
    yield { hint, engine, flags }
    for (const cell of hint.mines) flags.add(cell)
    for (const cell of hint.safe) engine.applyMove({ kind: 'open', cell })
  }
}
