import { toCellIndex } from '@/core/grid'
import { BOARD, CELLS } from './fleet'
import { BattleshipGame, type InitialState, type Shot } from './game'
import type { TargetView, CellMark } from './fleet-board'

/** A copy of a `TargetView` as plain data, which can be sent to a worker. */
export interface ViewSnapshot {
  readonly announcesSunk: boolean
  readonly marks: readonly CellMark[]
}

export interface ProbabilityMap {
  readonly layoutCount: number
  readonly probabilities: ArrayLike<number>
}

export interface ReviewedShot extends Shot {
  /** The shot's hit probability, given the shooter's view before it. */
  readonly probability: number
  /** The highest probability among the cells not yet shot. */
  readonly bestProbability: number
  readonly layoutCountBefore: number
  readonly layoutCountAfter: number
}

export const createViewSnapshot = (view: TargetView): ViewSnapshot => ({
  announcesSunk: view.announcesSunk,
  marks: CELLS.map((cell) => view.getMark(cell)),
})

export const toTargetView = ({ announcesSunk, marks }: ViewSnapshot): TargetView => ({
  announcesSunk,
  getMark: (cell) => marks[cell],
})

/** Compares with a tolerance, because equal probabilities may differ by rounding error. */
export const isBestProbability = (probability: number, bestProbability: number): boolean =>
  probability > 0 && bestProbability - probability < 1e-12

export const getBestProbability = ({ marks }: ViewSnapshot, { probabilities }: ProbabilityMap): number =>
  Math.max(0, ...CELLS.filter((cell) => marks[cell] === 'unknown').map((cell) => probabilities[cell]))

/** Evaluates `shots` in order. `getProbabilityMap` gets most snapshots twice, so it should cache. */
export async function* reviewShots(
  initialState: InitialState,
  shots: readonly Shot[],
  getProbabilityMap: (snapshot: ViewSnapshot) => Promise<ProbabilityMap>,
): AsyncGenerator<ReviewedShot> {
  const game = new BattleshipGame(initialState)
  for (const shot of shots) {
    const { view } = game.getTargetBoard(shot.side)
    const snapshot = createViewSnapshot(view)
    const mapBefore = await getProbabilityMap(snapshot)
    game.applyMove(shot.coordinates)
    yield {
      ...shot,
      probability: mapBefore.probabilities[toCellIndex(BOARD, shot.coordinates)],
      bestProbability: getBestProbability(snapshot, mapBefore),
      layoutCountBefore: mapBefore.layoutCount,
      layoutCountAfter: (await getProbabilityMap(createViewSnapshot(view))).layoutCount,
    }
  }
}
