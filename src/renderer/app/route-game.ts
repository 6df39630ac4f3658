import type { RouteLocationNormalized } from 'vue-router'
import { GAMES } from '@/renderer/games'
import { loadedGames } from '@/renderer/session/loaded-games'

export const findRouteEntry = ({ params }: RouteLocationNormalized) =>
  GAMES.find(({ id }) => id === params.gameId)

/** Returns the game that `route` displays, if any. */
export function getRouteGame(route: RouteLocationNormalized) {
  const entry = findRouteEntry(route)
  const game = entry && loadedGames.get(entry.id)
  return game && { ...game, entry }
}

export type RouteGame = NonNullable<ReturnType<typeof getRouteGame>>
