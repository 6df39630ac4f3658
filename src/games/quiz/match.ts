import { ok, err, type Result } from '@/core/result'
import { assignRanks } from '@/core/ranks'
import type { Question, InitialState } from './initial-state'
import { gradeAnswer, type Answer, type AnswerError, type GradedAnswer } from './grading'

export type Phase = 'ready' | 'thinking' | 'answering' | 'revealed' | 'finished'

export type Move =
  | { readonly type: 'start' | 'stop' | 'reveal' | 'next' }
  | { readonly type: 'answer'; readonly team: number; readonly answer: Answer }
  | { readonly type: 'rule'; readonly word: string; readonly accepted: boolean }

export type MoveError = AnswerError | { readonly kind: 'out-of-turn' }

export interface TeamStanding {
  readonly team: number
  readonly score: number
  /** Starts at 1. Teams with equal scores share a rank. */
  readonly rank: number
}

const PASS_ANSWER: Answer = { kind: 'pass' }
const OUT_OF_TURN_ERROR = err({ kind: 'out-of-turn' })

export class QuizMatch {
  phase: Phase = 'ready'
  roundIndex = 0
  /** Indexed by round, then by team. A round has no entry until it is revealed. */
  readonly gradedAnswers: (readonly GradedAnswer[])[] = []
  /** The words that the teacher has accepted in this round. */
  private acceptedWords: readonly string[] = []
  private readonly answers = new Map<number, Answer>()

  constructor(readonly initialState: InitialState) {}

  get question(): Question {
    return this.initialState.questions[this.roundIndex]
  }

  get isSolo(): boolean {
    return this.initialState.teamCount === 1
  }

  get hasAnswered(): boolean[] {
    return this.teamIndices.map((team) => this.answers.has(team))
  }

  /** The current answer in a solo game, where it is not secret and is edited while the clock runs. */
  get soloAnswer(): Answer | undefined {
    return this.isSolo ? this.answers.get(0) : undefined
  }

  get standings(): TeamStanding[] {
    const scores = this.teamIndices.map((team) =>
      this.gradedAnswers.reduce((total, roundAnswers) => total + roundAnswers[team].score, 0),
    )
    return assignRanks(
      scores.map((score, team) => ({ team, score })),
      (first, second) => second.score - first.score,
    )
  }

  applyMove(move: Move): Result<Phase, MoveError> {
    const { phase } = this
    if (move.type === 'start' && phase === 'ready') return this.enterPhase('thinking')
    if (move.type === 'stop' && phase === 'thinking')
      return this.isSolo ? this.revealAnswers() : this.enterPhase('answering')
    if (move.type === 'answer' && phase === (this.isSolo ? 'thinking' : 'answering')) {
      return this.submitAnswer(move.team, move.answer)
    }
    if (move.type === 'reveal' && phase === 'answering' && this.hasAnswered.every(Boolean))
      return this.revealAnswers()
    if (move.type === 'rule' && phase === 'revealed') {
      this.acceptedWords = [
        ...this.acceptedWords.filter((word) => word !== move.word),
        ...(move.accepted ? [move.word] : []),
      ]
      return this.revealAnswers()
    }
    return move.type === 'next' && phase === 'revealed' ? this.advanceRound() : OUT_OF_TURN_ERROR
  }

  private get teamIndices(): number[] {
    return [...Array(this.initialState.teamCount).keys()]
  }

  private enterPhase(phase: Phase): Result<Phase, never> {
    return ok((this.phase = phase))
  }

  private submitAnswer(team: number, answer: Answer): Result<Phase, MoveError> {
    if (!this.teamIndices.includes(team)) return OUT_OF_TURN_ERROR
    const gradeResult = gradeAnswer(this.question, answer, [])
    if (!gradeResult.ok) return gradeResult
    this.answers.set(team, answer)
    return ok(this.phase)
  }

  private revealAnswers(): Result<Phase, never> {
    this.gradedAnswers[this.roundIndex] = this.teamIndices.flatMap((team) => {
      const gradeResult = gradeAnswer(
        this.question,
        this.answers.get(team) ?? PASS_ANSWER,
        this.acceptedWords,
      )
      return gradeResult.ok ? [gradeResult.value] : []
    })
    return this.enterPhase('revealed')
  }

  private advanceRound(): Result<Phase, never> {
    if (this.roundIndex + 1 === this.initialState.questions.length) return this.enterPhase('finished')
    this.roundIndex++
    this.answers.clear()
    this.acceptedWords = []
    return this.enterPhase('ready')
  }
}
