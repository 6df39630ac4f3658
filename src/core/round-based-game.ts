import { ok, type Result } from './result'

/** A sequence of scored rounds. Rounds are immutable: a move replaces the current one. */
export abstract class RoundBasedGame<RoundInitialState, Round extends { readonly score: number }> {
  /** The rounds started so far. */
  readonly rounds: Round[]
  protected isFinished = false

  constructor(
    readonly initialState: readonly RoundInitialState[],
    private readonly createRound: (roundState: RoundInitialState) => Round,
  ) {
    this.rounds = [createRound(initialState[0])]
  }

  get round(): Round {
    return this.rounds[this.rounds.length - 1]
  }

  get score(): number {
    return this.rounds.reduce((total, round) => total + round.score, 0)
  }

  protected replaceRound(round: Round): Result<Round, never> {
    this.rounds[this.rounds.length - 1] = round
    return ok(round)
  }

  protected advanceRound(): Result<Round, never> {
    if (this.rounds.length < this.initialState.length)
      this.rounds.push(this.createRound(this.initialState[this.rounds.length]))
    else this.isFinished = true
    return ok(this.round)
  }
}
