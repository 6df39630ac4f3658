import { findNextHint, type Hint } from './logic/hint'
import type { Mark, Move } from './mine-sweeper'
import type { Position } from './position'
import { computeMineProbabilities } from './solver/probabilities'
import { selectBestCell } from './solver/cell-selection'

export type Advice =
  | { readonly kind: 'deduction'; readonly hint: Hint }
  | { readonly kind: 'guess'; readonly cell: number; readonly probability: number }
  | { readonly kind: 'too-hard' }

/** Returns the simplest deduction or, if there is none, the best guess. */
export function getAdvice(position: Position, marks: ReadonlyMap<number, Mark>): Advice {
  const hint = findNextHint(position, new Set([...marks.keys()].filter((cell) => marks.get(cell) === 'flag')))
  if (hint) return { kind: 'deduction', hint }
  const probabilities = computeMineProbabilities(position)
  if (!probabilities.ok) return { kind: 'too-hard' }
  const cell = selectBestCell(position, probabilities.value)
  return { kind: 'guess', cell, probability: probabilities.value[cell] }
}

/** Returns the moves that carry out `advice`. A move is rejected if an earlier one has opened its cell. */
export function getAdvisedMoves(advice: Advice, marks: ReadonlyMap<number, Mark>): Move[] {
  const createOpenMoves = (cell: number): Move[] => [
    ...(marks.has(cell) ? [{ kind: 'unmark', cell } as const] : []),
    { kind: 'open', cell },
  ]
  if (advice.kind === 'too-hard') return []
  if (advice.kind === 'guess') return createOpenMoves(advice.cell)
  const { mines, safe } = advice.hint
  return [...mines.map((cell) => ({ kind: 'flag', cell }) as const), ...safe.flatMap(createOpenMoves)]
}
