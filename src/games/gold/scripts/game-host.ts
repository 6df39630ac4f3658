import type { ScriptHost } from '@/scripting/script-runtime'
import { NO_CELL } from '../board'
import { getPlayerCell, type Player } from '../player'
import { PLAYER_LABELS } from '../settings'
import type { PlayerView } from '../strategies'
import { SCRIPT_LIMITS, type ScriptEvent } from './script'

/**
 * Approximate step costs of host queries, so that a loop of queries exhausts the budget as fast as any other
 * loop.
 */
const STEPS_PER_QUERY = 20
const STEPS_PER_NEAREST_PIECE = 200

/** Handles the queries of one script during one game, using only the player's view. */
export class GameHost implements ScriptHost {
  /** The cell values last sent to the script, so that only changes need to be sent. */
  private sentCellValues?: Int32Array
  private choiceLineCount = 0
  private gameLineCount = 0

  constructor(
    readonly view: PlayerView,
    private readonly player: Readonly<Player>,
    private readonly onScriptEvent?: (scriptEvent: ScriptEvent) => void,
  ) {}

  /**
   * Starts a choice and returns the data fields of the script's `view` as JSON. Their keys are public API.
   */
  beginChoice(): string {
    this.choiceLineCount = 0
    const { settings, players, gold } = this.view
    const toScriptPlayer = ({ playerIndex, x, y, gold: balance, collected, target }: Readonly<Player>) => ({
      seat: PLAYER_LABELS[playerIndex],
      x,
      y,
      gold: balance,
      collected,
      moveCost: settings.moveCost[playerIndex],
      targetCost: settings.targetCost[playerIndex],
      target: target !== NO_CELL && gold.getValue(target) > 0 ? this.getPiece(target) : null,
    })
    const opponents = players
      .filter(({ playerIndex, out }) => playerIndex !== this.player.playerIndex && !out)
      .map(toScriptPlayer)
    const { rowCount, columnCount, stepsPerMove } = settings
    // `rows` and `columns` belong to the strategy API: saved scripts read them.
    return JSON.stringify({
      rows: rowCount,
      columns: columnCount,
      stepsPerMove,
      me: toScriptPlayer(this.player),
      rivals: opponents,
    })
  }

  handleQuery(query: string, argument: string) {
    const createReply = (value: unknown, extraStepCount = 0) => ({
      text: typeof value === 'string' ? value : JSON.stringify(value),
      steps: STEPS_PER_QUERY + extraStepCount,
    })
    if (query === 'print') return createReply(this.printLine(argument))
    if (query === 'seed') return createReply(this.computeSeed())
    if (query === 'changes') return createReply(this.computeChanges())
    if (query === 'nearest') {
      const pieces = this.findNearestPieces(Math.min(Number(argument), SCRIPT_LIMITS.nearestCount))
      return createReply(pieces, pieces.length * STEPS_PER_NEAREST_PIECE)
    }
    const [x, y] = argument.split(' ').map(Number)
    return createReply(this.getVisibleGold(x, y))
  }

  getVisibleGold(x: number, y: number): number {
    const { rowCount, columnCount } = this.view.settings
    const isOnBoard =
      Number.isInteger(x) && Number.isInteger(y) && x >= 0 && y >= 0 && x < columnCount && y < rowCount
    return isOnBoard ? this.view.gold.getValue(y * columnCount + x) : 0
  }

  private getPiece(cell: number) {
    const { columnCount } = this.view.settings
    return { x: cell % columnCount, y: Math.floor(cell / columnCount), value: this.view.gold.getValue(cell) }
  }

  private findNearestPieces(count: number) {
    const excludedCells = [getPlayerCell(this.view.settings, this.player)]
    while (excludedCells.length <= count) {
      const cell = this.view.gold.findBest({ from: this.player, profit: undefined, excludedCells })
      if (cell === NO_CELL) break
      excludedCells.push(cell)
    }
    return excludedCells.slice(1).map((cell) => this.getPiece(cell))
  }

  /**
   * Returns index, X, Y and value for each edit to the script's piece list, in row-major order. Value 0 is a
   * removal.
   */
  private computeChanges(): number[] {
    const { settings, gold } = this.view
    const sentCellValues = (this.sentCellValues ??= new Int32Array(settings.rowCount * settings.columnCount))
    const playerCell = getPlayerCell(settings, this.player)
    const edits = []
    let index = 0
    for (let cell = 0; cell < sentCellValues.length; cell++) {
      const value = cell === playerCell ? 0 : gold.getValue(cell)
      if (value !== sentCellValues[cell]) {
        edits.push(index, cell % settings.columnCount, Math.floor(cell / settings.columnCount), value)
        sentCellValues[cell] = value
      }
      if (value > 0) index++
    }
    return edits
  }

  /** Hashes the visible gold and the player index, so that a game is reproducible from its board alone. */
  private computeSeed(): number {
    const { settings, gold } = this.view
    let hash = this.player.playerIndex + 1
    for (let cell = 0; cell < settings.rowCount * settings.columnCount; cell++) {
      hash = Math.imul(hash ^ gold.getValue(cell), 0x01000193) ^ (hash >>> 15)
    }
    return hash
  }

  /**
   * The return value does not depend on whether `onScriptEvent` is set, so a listener cannot affect the game.
   */
  private printLine(text: string): 'full' | '' {
    const { playerIndex, moves } = this.player
    if (this.gameLineCount > SCRIPT_LIMITS.linesPerGame) return 'full'
    const isFull =
      ++this.gameLineCount > SCRIPT_LIMITS.linesPerGame ||
      ++this.choiceLineCount > SCRIPT_LIMITS.linesPerChoice
    const line = text.slice(0, SCRIPT_LIMITS.lineLength)
    this.onScriptEvent?.(
      isFull
        ? { playerIndex, moveCount: moves, kind: 'truncated' }
        : { playerIndex, moveCount: moves, kind: 'printed', text: line },
    )
    return isFull ? 'full' : ''
  }
}
