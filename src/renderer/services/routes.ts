import type { RouteLocationRaw } from 'vue-router'

// Locations of the routes in app/router.ts. Each replaces the history entry, because the app has no "back".

export type GameView = 'board' | 'text'

export const HOME_LOCATION: RouteLocationRaw = { name: 'home', replace: true }

export const getDashboardLocation = (tab?: string): RouteLocationRaw => ({
  name: 'dashboard',
  params: { tab },
  replace: true,
})

export const getGameLocation = (gameId: string, view: GameView = 'board'): RouteLocationRaw => ({
  name: view,
  params: { gameId },
  replace: true,
})
