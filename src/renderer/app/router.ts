import { createRouter, createWebHashHistory, START_LOCATION, type RouteLocationNormalized } from 'vue-router'
import { getGameLocation, HOME_LOCATION } from '@/renderer/services/routes'
import { ensureGameLoaded } from '@/renderer/session/loaded-games'
import GameScreen from './GameScreen.vue'
import HomeScreen from './HomeScreen.vue'
import { resumableGameIds } from './resumable-games'
import { findRouteEntry, getRouteGame } from './route-game'
import { resumeTextGame } from './text-view/text-games'
import TextScreen from './text-view/TextScreen.vue'

const getGameProps = (route: RouteLocationNormalized) => ({
  key: route.params.gameId,
  game: getRouteGame(route),
})

/** The location is in the hash, so a page that is reloaded after a crash returns to its game. */
export const router = createRouter({
  history: createWebHashHistory(),
  routes: [
    { name: 'home', path: '/', component: HomeScreen },
    {
      name: 'dashboard',
      path: '/dashboard/:tab?',
      component: () => import('@/renderer/features/dashboard/TeacherDashboard.vue'),
      props: true,
      // A change of pupil reloads the page, and the next pupil starts on the home screen.
      beforeEnter: (_, from) => from !== START_LOCATION || HOME_LOCATION,
    },
    { name: 'board', path: '/games/:gameId/board', component: GameScreen, props: getGameProps },
    { name: 'text', path: '/games/:gameId/text', component: TextScreen, props: getGameProps },
    { path: '/:unknownPath(.*)', redirect: HOME_LOCATION },
  ],
})

router.beforeEach(async (to) => {
  if (to.params.gameId === undefined) return true
  const entry = findRouteEntry(to)
  if (!entry) return HOME_LOCATION
  const { module, store } = await ensureGameLoaded(entry)
  resumableGameIds.add(entry.id)
  if (to.name !== 'text') return true
  if (store.isAssistanceLocked || !module.createTextGame) return getGameLocation(entry.id)
  await resumeTextGame(entry.id, module)
  return true
})
