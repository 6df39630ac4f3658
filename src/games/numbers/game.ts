import { ok, err, type Result } from '@/core/result'
import { RoundBasedGame } from '@/core/round-based-game'
import type { InitialState } from './initial-state'
import type { Puzzle } from './puzzle'
import {
  applyOperation,
  createTileState,
  getRoundResult,
  type Operation,
  type OperationError,
  type TileState,
} from './tile-state'

export type Move =
  | ({ readonly type: 'join' } & Operation)
  | { readonly type: 'undo' | 'submit' | 'time-up' | 'reveal' | 'next' }

type MoveError = OperationError | { readonly kind: 'out-of-turn' | 'nothing-to-undo' }

export interface Round {
  readonly puzzle: Puzzle
  readonly tileState: TileState
  /** The round's state before its last step, for undo. */
  readonly previousState?: Round
  readonly endReason?: 'submit' | 'time-up' | 'reveal'
  readonly score: number
}

const createRound = (puzzle: Puzzle): Round => ({
  puzzle,
  tileState: createTileState(puzzle.numbers),
  score: 0,
})

export class NumbersGame extends RoundBasedGame<Puzzle, Round> {
  constructor(initialState: InitialState) {
    super(initialState, createRound)
  }

  get phase(): 'working' | 'round-over' | 'finished' {
    if (this.isFinished) return 'finished'
    return this.round.endReason ? 'round-over' : 'working'
  }

  /** On success, returns the current round after `move`. */
  applyMove(move: Move): Result<Round, MoveError> {
    const { round } = this
    if (this.phase !== (move.type === 'next' ? 'round-over' : 'working')) return err({ kind: 'out-of-turn' })
    switch (move.type) {
      case 'join':
        return this.applyJoinMove(move)
      case 'undo':
        return round.previousState ? this.replaceRound(round.previousState) : err({ kind: 'nothing-to-undo' })
      case 'reveal':
        return this.replaceRound({ ...round, endReason: move.type })
      case 'submit':
      case 'time-up':
        return this.replaceRound({
          ...round,
          endReason: move.type,
          score: getRoundResult(round.tileState, round.puzzle).score,
        })
      case 'next':
        return this.advanceRound()
    }
  }

  private applyJoinMove(operation: Operation): Result<Round, MoveError> {
    const { round } = this
    const operationResult = applyOperation(round.tileState, operation)
    if (!operationResult.ok) return operationResult
    this.replaceRound({ ...round, tileState: operationResult.value, previousState: round })
    const isExactHit = getRoundResult(operationResult.value, round.puzzle).distance === 0
    return isExactHit ? this.applyMove({ type: 'submit' }) : ok(this.round)
  }
}

export const createEngine = (initialState: InitialState) => new NumbersGame(initialState)
