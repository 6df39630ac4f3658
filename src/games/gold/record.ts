import { NO_CELL, toCellValues, type Board } from './board'
import { Game, type GameListener, type GoldGameSummary } from './game'
import { DEFAULT_PLAYER_CONFIGS, type PlayerConfigs } from './player-config'
import { getPlayerCell, type Player } from './player'
import type { Settings } from './settings'
import type { Strategy } from './strategies'

/** The offset of each field in a turn's entry. Totals are those of the turn's player, after the turn. */
export const FIELD_OFFSETS = {
  playerIndex: 0,
  cell: 1,
  /** The target chosen in this turn or an earlier one. Set even if this turn collected it. */
  target: 2,
  moves: 3,
  squares: 4,
  spent: 5,
  collected: 6,
  /** The cumulative number of pieces revealed by all players. */
  revealCount: 7,
} as const
export const FIELDS_PER_TURN = Object.keys(FIELD_OFFSETS).length

const NEVER = 2 ** 31 - 1

export interface InitialState {
  readonly board: Board
  readonly settings: Settings
  /** Undefined for a board that was loaded from a file. */
  readonly seed?: number
  /** Defaults to `DEFAULT_PLAYER_CONFIGS`. */
  readonly lineup?: PlayerConfigs
}

/**
 * Thrown by a human player's strategy when it needs a target from the user. The record ends before that turn.
 */
export class InputRequiredError extends Error {
  constructor(readonly playerIndex: number) {
    super()
  }
}

/**
 * A whole game in typed arrays: cheap to transfer from a worker, and readable at any turn without a replay.
 */
export interface GameRecord extends Omit<InitialState, 'board'> {
  readonly lineup: PlayerConfigs
  /**
   * The player whose input the game is waiting for. If set, `result` is provisional, except for its `turns`.
   */
  readonly waitingPlayerIndex?: number
  readonly result: GoldGameSummary
  /** The initial value of each cell, negative for hidden gold. */
  readonly cellValues: Int32Array
  /** For each cell, the turn in which its gold was revealed, and the turn in which it was collected. */
  readonly revealTurns: Int32Array
  readonly collectTurns: Int32Array
  /** `FIELDS_PER_TURN` integers per turn. */
  readonly turnData: Int32Array
  /** The revealed cells in order. A cell revealed by stepping on it is encoded as `~cell`. */
  readonly revealedCells: Int32Array
  /** For each player, its last turn, or 0 if it had none. Turns are 1-based. */
  readonly lastTurns: readonly number[]
}

class GameRecorder implements GameListener {
  readonly cellValues: Int32Array
  readonly revealTurns: Int32Array
  readonly collectTurns: Int32Array
  readonly revealedCells: Int32Array
  readonly lastTurns = [0, 0, 0, 0]
  turnData = new Int32Array(256 * FIELDS_PER_TURN)
  private readonly targets = [NO_CELL, NO_CELL, NO_CELL, NO_CELL]
  private newTarget = NO_CELL
  private revealCount = 0
  private turn = 1

  constructor(private readonly board: Board) {
    this.cellValues = toCellValues(board)
    this.revealTurns = this.cellValues.map((value) => (value < 0 ? NEVER : 0))
    this.collectTurns = new Int32Array(this.cellValues.length).fill(NEVER)
    this.revealedCells = board.values.filter((value) => value < 0)
  }

  onReveal(cell: number, byWalking: boolean): void {
    this.revealTurns[cell] = this.turn
    this.revealedCells[this.revealCount++] = byWalking ? ~cell : cell
  }

  onTarget(cell: number): void {
    this.newTarget = cell
  }

  onTurnEnd(player: Readonly<Player>): void {
    const { playerIndex } = player
    if (this.newTarget !== NO_CELL) this.targets[playerIndex] = this.newTarget
    const target = this.targets[playerIndex]
    if (target !== NO_CELL && player.target === NO_CELL) this.collectTurns[target] = this.turn
    this.targets[playerIndex] = player.target
    this.newTarget = NO_CELL

    const entryOffset = (this.turn - 1) * FIELDS_PER_TURN
    if (entryOffset === this.turnData.length) this.growTurnData()
    const { turnData } = this
    turnData[entryOffset + FIELD_OFFSETS.playerIndex] = playerIndex
    turnData[entryOffset + FIELD_OFFSETS.cell] = getPlayerCell(this.board, player)
    turnData[entryOffset + FIELD_OFFSETS.target] = target
    turnData[entryOffset + FIELD_OFFSETS.moves] = player.moves
    turnData[entryOffset + FIELD_OFFSETS.squares] = player.squares
    turnData[entryOffset + FIELD_OFFSETS.spent] = player.spent
    turnData[entryOffset + FIELD_OFFSETS.collected] = player.collected
    turnData[entryOffset + FIELD_OFFSETS.revealCount] = this.revealCount
    this.lastTurns[playerIndex] = this.turn++
  }

  private growTurnData(): void {
    const grownTurnData = new Int32Array(this.turnData.length * 2)
    grownTurnData.set(this.turnData)
    this.turnData = grownTurnData
  }
}

function playUntilBlocked(game: Game): { result: GoldGameSummary; waitingPlayerIndex?: number } {
  try {
    return { result: game.playToEnd() }
  } catch (error) {
    if (!(error instanceof InputRequiredError)) throw error
    const result = game.getSummary()
    return { result: { ...result, turns: result.turns - 1 }, waitingPlayerIndex: error.playerIndex }
  }
}

/** Plays and records a game. `strategies` must correspond to `initialState.lineup`. */
export function recordGame(initialState: InitialState, strategies?: readonly Strategy[]): GameRecord {
  const { board, settings, seed, lineup = DEFAULT_PLAYER_CONFIGS } = initialState
  const recorder = new GameRecorder(board)
  const { result, waitingPlayerIndex } = playUntilBlocked(
    new Game(board, settings, { strategies, listener: recorder }),
  )
  const { cellValues, revealTurns, collectTurns, revealedCells, lastTurns } = recorder
  return {
    settings: { ...settings, rowCount: board.rowCount, columnCount: board.columnCount },
    seed,
    lineup,
    waitingPlayerIndex,
    result,
    cellValues,
    revealTurns,
    collectTurns,
    turnData: recorder.turnData.slice(0, result.turns * FIELDS_PER_TURN),
    revealedCells,
    lastTurns,
  }
}
