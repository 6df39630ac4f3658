import { ok, err, type Result } from '@/core/result'

export const OPERATORS = ['+', '-', '*', '/'] as const
export type Operator = (typeof OPERATORS)[number]

export type Step = readonly [left: number, operator: Operator, right: number, result: number]

export const OPERATOR_SYMBOLS: Record<Operator, string> = { '+': '+', '-': '−', '*': '×', '/': '÷' }

/** Accepted characters per operator. Schools write `x` or `·` for multiplication, and `:` for division. */
const OPERATOR_ALIASES: Record<Operator, string> = { '+': '+', '-': '-−–', '*': '*×xX·', '/': '/÷:' }

export const parseOperator = (character: string): Operator | undefined =>
  OPERATORS.find((operator) => [...OPERATOR_ALIASES[operator]].includes(character))

export interface ArithmeticError {
  readonly kind: 'not-positive' | 'not-whole'
  readonly left: number
  readonly right: number
}

export function calculateStep(
  left: number,
  operator: Operator,
  right: number,
): Result<Step, ArithmeticError> {
  const result = { '+': left + right, '-': left - right, '*': left * right, '/': left / right }[operator]
  if (result <= 0) return err({ kind: 'not-positive', left, right })
  if (!Number.isInteger(result)) return err({ kind: 'not-whole', left, right })
  return ok([left, operator, right, result])
}

export const formatStep = ([left, operator, right, result]: Step): string =>
  `${left} ${OPERATOR_SYMBOLS[operator]} ${right} = ${result}`
