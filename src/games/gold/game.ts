import { NO_CELL, type Board } from './board'
import { GoldMap } from './gold-map'
import { getPlayerCell, createPlayers, type Player } from './player'
import { PLAYER_LABELS, type Settings } from './settings'
import { FORFEIT, STANDARD_STRATEGIES, type Strategy, type PlayerView } from './strategies'

export type EndReason = 'no-gold' | 'no-players'

export interface GoldGameSummary {
  readonly turns: number
  readonly end: EndReason
  readonly players: (Omit<Player, 'playerIndex' | 'target' | 'forfeited'> & {
    name: string
    forfeited?: true
  })[]
}

/** Receives events during play. The arguments are plain values, so that listening allocates nothing. */
export interface GameListener {
  onReveal(cell: number, byWalking: boolean): void
  onTarget(cell: number): void
  onTurnEnd(player: Readonly<Player>): void
}

interface GameOptions {
  /** One per player. */
  readonly strategies?: readonly Strategy[]
  readonly listener?: GameListener
  /** Resumes a game in progress. `players` is mutated, and the player at `playerIndex` moves next. */
  readonly resume?: { readonly players: Player[]; readonly playerIndex: number }
}

/** Hidden gold is searched only by distance, so it needs a single value tier. */
const SINGLE_TIER = [0]
const NO_EXCLUDED_CELLS: readonly number[] = []

export class Game {
  private turnCount = 0
  private nextPlayerIndex: number
  private activePlayerCount: number = PLAYER_LABELS.length
  private readonly settings: Settings
  private readonly players: Player[]
  private readonly visibleGold: GoldMap
  private readonly hiddenGold: GoldMap
  private readonly view: PlayerView
  private readonly strategies: readonly Strategy[]
  private readonly listener?: GameListener

  /** The size of `board` overrides the size in `settings`. */
  constructor(board: Board, settings: Settings, { strategies, listener, resume }: GameOptions = {}) {
    const { rowCount, columnCount, cells, values } = board
    const isSameSize = rowCount === settings.rowCount && columnCount === settings.columnCount
    this.settings = isSameSize ? settings : { ...settings, rowCount, columnCount }
    this.strategies = strategies ?? STANDARD_STRATEGIES
    this.listener = listener
    this.players = resume?.players ?? createPlayers(board, settings.startGold)
    this.nextPlayerIndex = resume?.playerIndex ?? 0
    for (const player of this.players) if (player.out) this.activePlayerCount--
    this.visibleGold = new GoldMap(board, board.denominations)
    this.hiddenGold = new GoldMap(board, SINGLE_TIER)
    this.view = { settings: this.settings, gold: this.visibleGold, players: this.players }
    for (let pieceIndex = 0; pieceIndex < cells.length; pieceIndex++) {
      if (values[pieceIndex] > 0) this.visibleGold.addPiece(cells[pieceIndex], values[pieceIndex])
      else this.hiddenGold.addPiece(cells[pieceIndex], -values[pieceIndex])
    }
  }

  playToEnd(): GoldGameSummary {
    while (this.visibleGold.count > 0 && this.activePlayerCount > 0) this.playTurn()
    return this.getSummary()
  }

  getSummary(): GoldGameSummary {
    return {
      turns: this.turnCount,
      end: this.visibleGold.count === 0 ? 'no-gold' : 'no-players',
      players: this.players.map(
        ({ playerIndex, moves, squares, spent, collected, gold, out, x, y, forfeited }) => {
          const totals = {
            name: PLAYER_LABELS[playerIndex],
            moves,
            squares,
            spent,
            collected,
            gold,
            out,
            x,
            y,
          }
          return forfeited ? { ...totals, forfeited } : totals
        },
      ),
    }
  }

  private playTurn(): void {
    while (this.players[this.nextPlayerIndex].out)
      this.nextPlayerIndex = (this.nextPlayerIndex + 1) % PLAYER_LABELS.length
    const player = this.players[this.nextPlayerIndex]
    const strategy = this.strategies[player.playerIndex]
    this.nextPlayerIndex = (this.nextPlayerIndex + 1) % PLAYER_LABELS.length
    this.turnCount++

    if (strategy.revealsHiddenGold) this.revealNearest(player)
    const canMove =
      this.ensureTarget(player, strategy) && payCost(player, this.settings.moveCost[player.playerIndex])
    if (canMove) this.movePlayer(player)
    if (player.gold === 0 || player.forfeited) {
      player.out = true
      this.activePlayerCount--
    }
    this.listener?.onTurnEnd(player)
  }

  private revealNearest(player: Player): void {
    for (
      let remainingCount = this.settings.reveals;
      remainingCount > 0 && this.hiddenGold.count > 0;
      remainingCount--
    ) {
      this.revealCell(
        this.hiddenGold.findBest({ from: player, profit: undefined, excludedCells: NO_EXCLUDED_CELLS }),
        false,
      )
    }
  }

  private revealCell(cell: number, byWalking: boolean): void {
    this.visibleGold.addPiece(cell, this.hiddenGold.removePiece(cell))
    this.listener?.onReveal(cell, byWalking)
  }

  /** Chooses a target if `player` needs one. Returns false if it cannot pay the target cost, or forfeits. */
  private ensureTarget(player: Player, strategy: Strategy): boolean {
    if (player.target !== NO_CELL && this.visibleGold.getValue(player.target) > 0) return true
    if (!payCost(player, this.settings.targetCost[player.playerIndex])) return false
    const choice = strategy.chooseTarget(this.view, player)
    if (choice === FORFEIT) {
      player.forfeited = true
      return false
    }
    player.target = choice === NO_CELL ? getPlayerCell(this.settings, player) : choice
    this.listener?.onTarget(player.target)
    return true
  }

  private movePlayer(player: Player): void {
    const { columnCount, stepsPerMove } = this.settings
    const targetY = (player.target / columnCount) | 0
    const targetX = player.target - targetY * columnCount
    player.moves++
    if (player.x === targetX && player.y === targetY)
      return this.stepPlayer(player, player.x === 0 ? 1 : -1, 0)

    let remainingStepCount = stepsPerMove
    for (; remainingStepCount > 0 && player.x !== targetX; remainingStepCount--)
      this.stepPlayer(player, targetX > player.x ? 1 : -1, 0)
    for (; remainingStepCount > 0 && player.y !== targetY; remainingStepCount--)
      this.stepPlayer(player, 0, targetY > player.y ? 1 : -1)
    if (player.x !== targetX || player.y !== targetY) return

    const value = this.visibleGold.removePiece(player.target)
    player.gold += value
    player.collected += value
    player.target = NO_CELL
  }

  private stepPlayer(player: Player, deltaX: number, deltaY: number): void {
    player.x += deltaX
    player.y += deltaY
    player.squares++
    const cell = getPlayerCell(this.settings, player)
    if (this.hiddenGold.getValue(cell) > 0) this.revealCell(cell, true)
  }
}

/** Deducts `cost`. If the balance is lower, deducts the whole balance instead and returns false. */
function payCost(player: Player, cost: number): boolean {
  const paid = Math.min(cost, player.gold)
  player.gold -= paid
  player.spent += paid
  return paid === cost
}
