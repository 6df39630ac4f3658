import { getDistance, NO_CELL } from './board'
import { countMoves, type VisibleGoldIndex } from './gold-map'
import { getPlayerCell, type Player } from './player'
import type { Settings } from './settings'

/** The state that a strategy may read. It has no reference to the hidden gold. */
export interface PlayerView {
  readonly settings: Settings
  readonly gold: VisibleGoldIndex
  readonly players: readonly Readonly<Player>[]
}

/**
 * A choice that removes the player from the game and ranks it last. The strategy reports the cause itself.
 */
export const FORFEIT = -2

export interface Strategy {
  /** Whether the player reveals the nearest hidden gold before each turn. */
  readonly revealsHiddenGold: boolean
  /** Returns a cell with visible gold, `NO_CELL` if only the player's own cell has any, or `FORFEIT`. */
  chooseTarget(view: PlayerView, player: Readonly<Player>): number
}

/**
 * Returns whether `cell` has visible gold. The player's own cell is legal only if no other gold is visible.
 * The engine does not validate targets, so strategies must.
 */
export function isLegalTarget(
  { settings, gold }: PlayerView,
  player: Readonly<Player>,
  cell: number,
): boolean {
  const isOnBoard = cell < settings.rowCount * settings.columnCount
  return (
    isOnBoard && gold.getValue(cell) > 0 && (cell !== getPlayerCell(settings, player) || gold.count === 1)
  )
}

function chooseNearest({ settings, gold }: PlayerView, player: Readonly<Player>): number {
  return gold.findBest({ from: player, profit: undefined, excludedCells: [getPlayerCell(settings, player)] })
}

function chooseMostProfitable(
  { settings, gold }: PlayerView,
  player: Readonly<Player>,
  excludedCells = [getPlayerCell(settings, player)],
): number {
  const profit = { moveCost: settings.moveCost[player.playerIndex], stepsPerMove: settings.stepsPerMove }
  return gold.findBest({ from: player, profit, excludedCells })
}

/** Returns the targets of active opponents that they reach in fewer moves than `player`. */
export function findLostTargets(
  settings: Settings,
  players: PlayerView['players'],
  player: Readonly<Player>,
): number[] {
  const countMovesTo = (movingPlayer: Readonly<Player>, cell: number) =>
    countMoves(getDistance(settings, getPlayerCell(settings, movingPlayer), cell), settings.stepsPerMove)
  const lostTargets = []
  for (const opponent of players) {
    if (opponent.playerIndex === player.playerIndex || opponent.out || opponent.target === NO_CELL) continue
    if (countMovesTo(opponent, opponent.target) < countMovesTo(player, opponent.target))
      lostTargets.push(opponent.target)
  }
  return lostTargets
}

function chooseMostProfitableWinnable(view: PlayerView, player: Readonly<Player>): number {
  const bestCell = chooseMostProfitable(view, player)
  const lostTargets = findLostTargets(view.settings, view.players, player)
  if (!lostTargets.includes(bestCell)) return bestCell
  const winnableCell = chooseMostProfitable(view, player, [
    ...lostTargets,
    getPlayerCell(view.settings, player),
  ])
  return winnableCell === NO_CELL ? bestCell : winnableCell
}

/** Strategies A, B, C and D. */
export const STANDARD_STRATEGIES: readonly Strategy[] = [
  { revealsHiddenGold: false, chooseTarget: chooseNearest },
  { revealsHiddenGold: false, chooseTarget: chooseMostProfitable },
  { revealsHiddenGold: true, chooseTarget: chooseMostProfitable },
  { revealsHiddenGold: false, chooseTarget: chooseMostProfitableWinnable },
]
