import { ok, err, type Result } from '@/core/result'
import { calculateStep, type ArithmeticError, type Operator, type Step } from './arithmetic'
import { getScoreForDistance, type Puzzle } from './puzzle'

/** One step. `first` and `second` are tile indices, which distinguish tiles of equal value. */
export interface Operation {
  readonly first: number
  readonly operator: Operator
  readonly second: number
}

/** The tiles after `steps`. A step stores its result at the second tile's index, and `null` at the first. */
export interface TileState {
  readonly tiles: readonly (number | null)[]
  readonly steps: readonly Step[]
}

export type OperationError = ArithmeticError | { readonly kind: 'no-tile' }
export type MissingNumberError = { readonly kind: 'missing'; readonly number: number }

export interface RoundResult {
  readonly value: number
  readonly distance: number
  readonly score: number
}

export const createTileState = (numbers: readonly number[]): TileState => ({ tiles: numbers, steps: [] })

export function applyOperation(
  tileState: TileState,
  { first, operator, second }: Operation,
): Result<TileState, OperationError> {
  const [left, right] = [tileState.tiles[first], tileState.tiles[second]]
  if (!left || !right || first === second) return err({ kind: 'no-tile' })
  const stepResult = calculateStep(left, operator, right)
  if (!stepResult.ok) return stepResult
  const tiles = tileState.tiles.with(first, null).with(second, stepResult.value[3])
  return ok({ tiles, steps: [...tileState.steps, stepResult.value] })
}

export function applyOperations(
  numbers: readonly number[],
  operations: readonly Operation[],
): Result<TileState, OperationError> {
  return operations.reduce<Result<TileState, OperationError>>(
    (result, operation) => (result.ok ? applyOperation(result.value, operation) : result),
    ok(createTileState(numbers)),
  )
}

/** Returns the index of a tile equal to `number`, skipping `excludedIndices`. */
export function findTileIndex(
  { tiles }: TileState,
  number: number,
  excludedIndices: readonly number[],
): Result<number, MissingNumberError> {
  const tileIndex = tiles.findIndex((tile, index) => tile === number && !excludedIndices.includes(index))
  return tileIndex < 0 ? err({ kind: 'missing', number }) : ok(tileIndex)
}

export const getRemainingNumbers = ({ tiles }: TileState): number[] => tiles.filter((tile) => tile !== null)

/** Scores the remaining tile closest to `target`, which counts as the player's answer. */
export function getRoundResult(tileState: TileState, { target }: Puzzle): RoundResult {
  const getDistance = (value: number) => Math.abs(value - target)
  const value = getRemainingNumbers(tileState).reduce((best, tile) =>
    getDistance(tile) < getDistance(best) ? tile : best,
  )
  return { value, distance: getDistance(value), score: getScoreForDistance(getDistance(value)) }
}
