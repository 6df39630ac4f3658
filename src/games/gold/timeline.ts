import { NO_CELL } from './board'
import { getPlayerCell, createPlayers, type Player } from './player'
import { FIELD_OFFSETS, FIELDS_PER_TURN, type GameRecord } from './record'

/** One turn, as a row of the moves table. `from`, `to` and `target` are cell indices. */
export interface Turn {
  readonly turn: number
  readonly playerIndex: number
  readonly from: number
  readonly to: number
  /** `NO_CELL` if the player could not pay the target cost. */
  readonly target: number
  readonly cost: number
  readonly collected: number
  readonly balance: number
}

/** Reads the state of a recorded game at any turn in constant time. Turn 0 is the initial state. */
export class Timeline {
  private readonly initialPlayers: readonly Readonly<Player>[]

  constructor(readonly record: GameRecord) {
    this.initialPlayers = createPlayers(record.settings, record.settings.startGold)
  }

  get length(): number {
    return this.record.result.turns
  }

  getPlayerIndex(turn: number): number {
    return this.getField(turn, FIELD_OFFSETS.playerIndex)
  }

  /** Returns the value of `cell` after `turn`: 0 if empty, negative while hidden. */
  getCellValue(cell: number, turn: number): number {
    const { cellValues, revealTurns, collectTurns } = this.record
    if (collectTurns[cell] <= turn) return 0
    return revealTurns[cell] <= turn ? Math.abs(cellValues[cell]) : cellValues[cell]
  }

  /** Returns the player's latest turn up to `turn`, or 0. An active player has a turn in every round. */
  findLatestTurn(playerIndex: number, turn: number): number {
    let latest = Math.min(turn, this.record.lastTurns[playerIndex])
    while (latest > 0 && this.getPlayerIndex(latest) !== playerIndex) latest--
    return latest
  }

  getPlayerAfter(playerIndex: number, turn: number): Readonly<Player> {
    const playerTurn = this.findLatestTurn(playerIndex, turn)
    if (playerTurn === 0) return this.initialPlayers[playerIndex]
    const { columnCount, startGold } = this.record.settings
    const cell = this.getField(playerTurn, FIELD_OFFSETS.cell)
    const target = this.getField(playerTurn, FIELD_OFFSETS.target)
    const spent = this.getField(playerTurn, FIELD_OFFSETS.spent)
    const collected = this.getField(playerTurn, FIELD_OFFSETS.collected)
    const gold = startGold + collected - spent
    const { result, lastTurns } = this.record
    const forfeited = playerTurn === lastTurns[playerIndex] && result.players[playerIndex].forfeited === true
    return {
      playerIndex,
      x: cell % columnCount,
      y: Math.floor(cell / columnCount),
      target: target !== NO_CELL && this.record.collectTurns[target] === playerTurn ? NO_CELL : target,
      gold,
      moves: this.getField(playerTurn, FIELD_OFFSETS.moves),
      squares: this.getField(playerTurn, FIELD_OFFSETS.squares),
      spent,
      collected,
      out: gold === 0 || forfeited,
      forfeited,
    }
  }

  getPlayersAfter(turn: number): Readonly<Player>[] {
    return this.initialPlayers.map(({ playerIndex }) => this.getPlayerAfter(playerIndex, turn))
  }

  getTurn(turn: number): Turn {
    const playerIndex = this.getPlayerIndex(turn)
    const playerBefore = this.getPlayerAfter(playerIndex, turn - 1)
    const playerAfter = this.getPlayerAfter(playerIndex, turn)
    return {
      turn,
      playerIndex,
      from: getPlayerCell(this.record.settings, playerBefore),
      to: this.getField(turn, FIELD_OFFSETS.cell),
      target: this.getField(turn, FIELD_OFFSETS.target),
      cost: playerAfter.spent - playerBefore.spent,
      collected: playerAfter.collected - playerBefore.collected,
      balance: playerAfter.gold,
    }
  }

  /** Returns whether a target was chosen in `turn`. */
  hasChoice(turn: number): boolean {
    const target = this.getField(turn, FIELD_OFFSETS.target)
    return target !== NO_CELL && target !== this.getPlayerAfter(this.getPlayerIndex(turn), turn - 1).target
  }

  /** Returns the first turn with a choice, searching from `turn` (inclusive) in the direction of `step`. */
  findChoiceTurn(turn: number, step: 1 | -1): number | undefined {
    for (let next = turn; next >= 1 && next <= this.length; next += step)
      if (this.hasChoice(next)) return next
    return undefined
  }

  /** Visits every cell whose value may differ between `turnA` and `turnB`, which may be in either order. */
  forEachChangedCell(turnA: number, turnB: number, visitCell: (cell: number) => void): void {
    const [earlierTurn, laterTurn] = [Math.min(turnA, turnB), Math.max(turnA, turnB)]
    for (let turn = earlierTurn + 1; turn <= laterTurn; turn++)
      visitCell(this.getField(turn, FIELD_OFFSETS.cell))
    const revealedCells = this.record.revealedCells.subarray(
      this.countRevealsUpTo(earlierTurn),
      this.countRevealsUpTo(laterTurn),
    )
    for (const encodedCell of revealedCells) visitCell(encodedCell < 0 ? ~encodedCell : encodedCell)
  }

  /** Returns the cells revealed in `turn`, encoded as in `GameRecord.revealedCells`. */
  getRevealedCells(turn: number): Int32Array {
    return this.record.revealedCells.subarray(this.countRevealsUpTo(turn - 1), this.countRevealsUpTo(turn))
  }

  private countRevealsUpTo(turn: number): number {
    return turn > 0 ? this.getField(turn, FIELD_OFFSETS.revealCount) : 0
  }

  private getField(turn: number, fieldOffset: number): number {
    return this.record.turnData[(turn - 1) * FIELDS_PER_TURN + fieldOffset]
  }
}
