import type { Result } from './result'

/** A game in progress. A rejected move leaves the state unchanged. */
export interface GameEngine<Move, Event, MoveError> {
  applyMove(move: Move): Result<Event, MoveError>
  /** Implemented by games that can be very long, so that rewinding can start from a checkpoint. */
  copy?(): GameEngine<Move, Event, MoveError>
}

export type AnyEngine = GameEngine<never, unknown, unknown>
export type EngineMove<Engine extends AnyEngine> = Parameters<Engine['applyMove']>[0]

const MOVES_PER_CHECKPOINT = 4096

const copyEngine = <Engine extends AnyEngine>(engine?: Engine) => engine?.copy?.() as Engine | undefined

/** A game stored as its initial state and its moves. Undo, replay and saves are derived from these. */
export class MoveHistory<InitialState, Engine extends AnyEngine> {
  engine: Engine
  readonly moves: EngineMove<Engine>[] = []
  /** A copy of the engine after each multiple of `MOVES_PER_CHECKPOINT` moves. */
  private readonly checkpoints: (Engine | undefined)[] = []

  constructor(
    readonly initialState: InitialState,
    private readonly createEngine: (initialState: InitialState) => Engine,
  ) {
    this.engine = createEngine(initialState)
  }

  /** Rebuilds a saved game. Returns `undefined` if the engine rejects any of `moves`. */
  static replay<InitialState, Engine extends AnyEngine>(
    initialState: InitialState,
    createEngine: (initialState: InitialState) => Engine,
    moves: readonly EngineMove<Engine>[],
  ): MoveHistory<InitialState, Engine> | undefined {
    const history = new MoveHistory(initialState, createEngine)
    return moves.every((move) => history.applyMove(move).ok) ? history : undefined
  }

  applyMove(move: EngineMove<Engine>): ReturnType<Engine['applyMove']> {
    const result = this.engine.applyMove(move)
    if (result.ok && this.moves.push(move) % MOVES_PER_CHECKPOINT === 0)
      this.checkpoints[this.moves.length / MOVES_PER_CHECKPOINT] = copyEngine(this.engine)
    return result as ReturnType<Engine['applyMove']>
  }

  /** Returns a separate engine in the state after the first `moveCount` moves. */
  getStateAt(moveCount: number): Engine {
    const checkpoint = copyEngine(this.checkpoints[Math.floor(moveCount / MOVES_PER_CHECKPOINT)])
    const engine = checkpoint ?? this.createEngine(this.initialState)
    const startIndex = checkpoint ? moveCount - (moveCount % MOVES_PER_CHECKPOINT) : 0
    for (let index = startIndex; index < moveCount; index++) engine.applyMove(this.moves[index])
    return engine
  }

  /** Discards all but the first `moveCount` moves. */
  rewind(moveCount: number): void {
    this.engine = this.getStateAt(moveCount)
    this.moves.length = moveCount
  }
}
