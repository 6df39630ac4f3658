import { ok, err, type Result } from '@/core/result'
import {
  getRoundResult,
  applyOperations,
  type Operation,
  type RoundResult,
  type TileState,
} from '@/games/numbers/tile-state'
import { isSpelledInAlphabet } from '@/games/word/alphabet'
import { MIN_WORD_LENGTH, getWordScore, findUnmatchedIndices } from '@/games/word/scoring'
import type { Question } from './initial-state'

/** A word answer stores its dictionary verdict (`known`), so dictionary changes do not affect a save. */
export type Answer =
  | { readonly kind: 'pass' }
  | { readonly kind: 'word'; readonly word: string; readonly known: boolean }
  | { readonly kind: 'numbers'; readonly joins: readonly Operation[] }

export interface GradedWord {
  readonly kind: 'word'
  readonly word: string
  readonly jokerIndex: number | null
  readonly verdict: 'known' | 'allowed' | 'unknown' | 'too-short'
  readonly score: number
}

export type GradedAnswer =
  | { readonly kind: 'pass'; readonly score: 0 }
  | GradedWord
  | ({ readonly kind: 'numbers'; readonly tileState: TileState } & RoundResult)

export type AnswerError = { readonly kind: 'wrong-kind' | 'not-letters' | 'missing-tiles' | 'bad-steps' }

function gradeWord(
  rack: string,
  word: string,
  isKnown: boolean,
  isAccepted: boolean,
): Result<GradedAnswer, AnswerError> {
  if (!isSpelledInAlphabet(word)) return err({ kind: 'not-letters' })
  const [jokerIndex = null, ...unmatchedIndices] = findUnmatchedIndices(word, rack)
  if (unmatchedIndices.length > 0) return err({ kind: 'missing-tiles' })
  const createGrade = (verdict: GradedWord['verdict'], score = 0) =>
    ok<GradedAnswer>({ kind: 'word', word, jokerIndex, verdict, score })
  if (word.length < MIN_WORD_LENGTH) return createGrade('too-short')
  if (!isKnown && !isAccepted) return createGrade('unknown')
  return createGrade(isKnown ? 'known' : 'allowed', getWordScore(word.length, jokerIndex !== null))
}

/** Grades `answer`. `acceptedWords` are the words that the teacher has accepted in this round. */
export function gradeAnswer(
  question: Question,
  answer: Answer,
  acceptedWords: readonly string[],
): Result<GradedAnswer, AnswerError> {
  if (answer.kind === 'pass') return ok({ kind: 'pass', score: 0 })
  if (answer.kind === 'word' && question.kind === 'word') {
    return gradeWord(question.rack, answer.word, answer.known, acceptedWords.includes(answer.word))
  }
  if (answer.kind === 'word' || question.kind === 'word') return err({ kind: 'wrong-kind' })
  const operationsResult = applyOperations(question.numbers, answer.joins)
  if (!operationsResult.ok) return err({ kind: 'bad-steps' })
  return ok({
    kind: 'numbers',
    tileState: operationsResult.value,
    ...getRoundResult(operationsResult.value, question),
  })
}
