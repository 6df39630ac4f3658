import { Random } from '@/core/random'
import { assignRanks } from '@/core/ranks'
import { generateBoard, type Board } from '../board'
import {
  addGame,
  createAccumulator,
  type FinishedGame,
  type StatsAccumulator,
} from '../experiments/stats-accumulator'
import type { PlayerConfig } from '../player-config'
import { getRank } from '../player'
import { PLAYER_LABELS, type Settings } from '../settings'

export const BOARD_COUNT_RANGE = { min: 1, max: 10_000 }

export interface Tournament {
  /** At least four entrants. */
  readonly entrants: readonly PlayerConfig[]
  readonly settings: Settings
  readonly boards: number
  readonly seed: number
}

export const countGames = ({ entrants, boards }: Tournament): number => entrants.length * boards

/**
 * Returns the board and entrants of game `gameIndex`. The entrants are shuffled for each board so that
 * opponents vary, then rotated by one per game, so that each entrant has each player index once.
 */
export function generateMatchSetup(
  tournament: Tournament,
  gameIndex: number,
): { board: Board; entrantIndices: number[] } {
  const { entrants, settings, seed } = tournament
  const random = new Random(seed, Math.floor(gameIndex / entrants.length))
  const board = generateBoard(settings, random)
  const shuffledIndices = random.shuffle([...entrants.keys()])
  return {
    board,
    entrantIndices: PLAYER_LABELS.map(
      (_, playerIndex) => shuffledIndices[(gameIndex + playerIndex) % shuffledIndices.length],
    ),
  }
}

export interface MatchResult extends FinishedGame {
  readonly gameIndex: number
  readonly entrantIndices: readonly number[]
}

interface StandingsRow extends StatsAccumulator {
  readonly entrant: PlayerConfig
  points: number
  /** The total final balance over the games that the entrant did not forfeit. The key is written to saves. */
  keptGold: number
}

export class TournamentStandings {
  private readonly rows: StandingsRow[]

  constructor(entrants: readonly PlayerConfig[]) {
    this.rows = entrants.map((entrant) => ({ ...createAccumulator(), entrant, points: 0, keptGold: 0 }))
  }

  addMatch(match: MatchResult): void {
    const { players } = match.result
    for (const [playerIndex, player] of players.entries()) {
      const row = this.rows[match.entrantIndices[playerIndex]]
      addGame(row, match.gameIndex, match, playerIndex)
      row.points += players.length - getRank(player, players)
      if (!player.forfeited) row.keptGold += player.gold
    }
  }

  /** Returns the rows sorted by points, then by fewer forfeits, then by gold. */
  getRankedRows() {
    const compareRows = (first: StandingsRow, second: StandingsRow) =>
      second.points - first.points || first.forfeits - second.forfeits || second.keptGold - first.keptGold
    return assignRanks(this.rows, compareRows).map((row) => ({
      ...row,
      meanGold: row.keptGold / Math.max(row.games, 1),
    }))
  }
}
