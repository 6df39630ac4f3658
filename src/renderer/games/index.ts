import type { ShareCodeRegistration } from '@/classroom/share-codes/codec-loader'
import type { GameEntry } from '@/renderer/session/game-entry'
import battleship from './battleship/manifest'
import gold from './gold/manifest'
import mines from './mines/manifest'
import numbers from './numbers/manifest'
import quiz from './quiz/manifest'
import word from './word/manifest'

export type { GameEntry }

/** All games, in display order. */
export const GAMES: readonly GameEntry[] = [mines, battleship, gold, word, numbers, quiz]

export const SCORED_GAMES = GAMES.filter((game) => game.results !== undefined)

export const SHAREABLE_GAMES = SCORED_GAMES.filter(
  (game): game is typeof game & { shareCode: ShareCodeRegistration } => game.shareCode !== undefined,
)

export const WORKSHEET_GAMES = GAMES.filter((game) => game.loadWorksheet !== undefined)

/** Returns the member of `games` that has the id `gameId`. Throws if there is none. */
export function getGame<Game extends { id: string }>(games: readonly Game[], gameId: string): Game {
  const game = games.find(({ id }) => id === gameId)
  if (!game)
    throw new RangeError(`gameId must be one of ${games.map(({ id }) => id).join(', ')}, got ${gameId}`)
  return game
}
