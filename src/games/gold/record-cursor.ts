import type { GameEngine } from '@/core/move-history'
import { err, ok, type Result } from '@/core/result'
import type { GameRecord } from './record'

export type CursorMove =
  { readonly type: 'seek'; readonly turn: number } | { readonly type: 'choose-target'; readonly cell: number }

type CursorError = 'turn-out-of-range' | 'out-of-turn'

/**
 * The displayed turn of a game that was simulated in advance. A record ends where a human player must choose
 * a target, so after a `choose-target` move the game is simulated again and gets a new cursor.
 */
export class RecordCursor implements GameEngine<CursorMove, number, CursorError> {
  turn = 0

  constructor(readonly record: GameRecord) {}

  get isAtEnd(): boolean {
    return this.turn === this.record.result.turns
  }

  /** The human player that must choose a target at this turn, if any. */
  get selectingPlayerIndex(): number | undefined {
    return this.isAtEnd ? this.record.waitingPlayerIndex : undefined
  }

  applyMove(move: CursorMove): Result<number, CursorError> {
    if (move.type === 'choose-target')
      return this.selectingPlayerIndex === undefined ? err('out-of-turn') : ok(this.turn)
    if (move.turn < 0 || move.turn > this.record.result.turns) return err('turn-out-of-range')
    return ok((this.turn = move.turn))
  }
}
