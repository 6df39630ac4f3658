import type { GridSize } from '@/core/grid'
import { getCornerCells, NO_CELL } from './board'

export interface Player {
  readonly playerIndex: number
  x: number
  y: number
  /** The target cell, or `NO_CELL`. */
  target: number
  gold: number
  moves: number
  squares: number
  spent: number
  collected: number
  out: boolean
  forfeited: boolean
}

export function createPlayers(size: GridSize, startGold: number): Player[] {
  return getCornerCells(size).map((cell, playerIndex) => ({
    playerIndex,
    x: cell % size.columnCount,
    y: Math.floor(cell / size.columnCount),
    target: NO_CELL,
    gold: startGold,
    moves: 0,
    squares: 0,
    spent: 0,
    collected: 0,
    out: false,
    forfeited: false,
  }))
}

export const getPlayerCell = ({ columnCount }: GridSize, { x, y }: Readonly<Player>): number =>
  y * columnCount + x

type RankablePlayer = Pick<Player, 'gold' | 'collected'> & { readonly forfeited?: boolean }

/**
 * Returns the 1-based rank of `player`: by balance, then by gold collected, shared if both are equal. A
 * player that forfeited ranks last regardless of its balance.
 */
export function getRank(player: RankablePlayer, players: readonly RankablePlayer[]): number {
  if (player.forfeited) return players.length
  const isAhead = (opponent: RankablePlayer) =>
    !opponent.forfeited && (opponent.gold - player.gold || opponent.collected - player.collected) > 0
  return 1 + players.filter(isAhead).length
}

/** Returns `players`, which must be in index order, with `playerIndex` and `rank` added, sorted by rank. */
export function rankPlayers<Totals extends RankablePlayer>(players: readonly Totals[]) {
  return players
    .map((player, playerIndex) => ({ ...player, playerIndex, rank: getRank(player, players) }))
    .sort((first, second) => first.rank - second.rank)
}
