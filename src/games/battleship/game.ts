import { toCellIndex, isInBounds, type Coordinates } from '@/core/grid'
import type { GameEngine } from '@/core/move-history'
import { ok, err, type Result } from '@/core/result'
import { BOARD, HITS_TO_WIN, type Fleet } from './fleet'
import { FleetBoard, type ShotResult } from './fleet-board'

/** Side 0 shoots first. */
export type Side = 0 | 1

export const getOtherSide = (side: Side): Side => (side === 0 ? 1 : 0)

export interface InitialState {
  readonly fleets: readonly [Fleet, Fleet]
  readonly announceSunk: boolean
}

export interface Shot extends ShotResult {
  readonly side: Side
  readonly coordinates: Coordinates
}

export type ShotError = 'off-board' | 'already-shot' | 'game-over'

/** A move is the coordinates that the current side shoots at, whether it is a human or the computer. */
export class BattleshipGame implements GameEngine<Coordinates, Shot, ShotError> {
  readonly boards: readonly [FleetBoard, FleetBoard]
  readonly shots: Shot[] = []
  winner: Side | null = null

  constructor({ fleets, announceSunk }: InitialState) {
    this.boards = [new FleetBoard(fleets[0], announceSunk), new FleetBoard(fleets[1], announceSunk)]
  }

  get turn(): Side {
    return this.shots.length % 2 === 0 ? 0 : 1
  }

  getTargetBoard(side: Side): FleetBoard {
    return this.boards[getOtherSide(side)]
  }

  applyMove(coordinates: Coordinates): Result<Shot, ShotError> {
    if (this.winner !== null) return err('game-over')
    if (!isInBounds(BOARD, coordinates)) return err('off-board')
    const side = this.turn
    const targetBoard = this.getTargetBoard(side)
    const cell = toCellIndex(BOARD, coordinates)
    if (targetBoard.view.getMark(cell) !== 'unknown') return err('already-shot')
    const shot = { side, coordinates, ...targetBoard.receiveShot(cell) }
    this.shots.push(shot)
    if (targetBoard.hitsTaken === HITS_TO_WIN) this.winner = side
    return ok(shot)
  }
}

export const createEngine = (initialState: InitialState): BattleshipGame => new BattleshipGame(initialState)
