import { shallowReactive } from 'vue'
import { yieldToMain } from '@/renderer/services/scheduler'
import type { GameEntry } from './game-entry'
import type { GameModule, GameStore } from './game-module'

export interface LoadedGame {
  readonly module: GameModule
  readonly store: GameStore
}

const loadPromises = new Map<string, Promise<LoadedGame>>()

/** The games whose code is imported and whose autosave is restored, by id. */
export const loadedGames = shallowReactive(new Map<string, LoadedGame>())

/** Importing, restoring and rendering run in separate tasks to keep the window responsive. */
async function loadGame({ id, loadModule }: GameEntry): Promise<LoadedGame> {
  const { default: module } = await loadModule()
  const game = { module, store: module.useStore() }
  await game.store.restoreGame(game.store.startNewGame)
  await yieldToMain()
  loadedGames.set(id, game)
  return game
}

/** Loads the game on the first call, and resolves to the same object on later calls. */
export function ensureGameLoaded(entry: GameEntry): Promise<LoadedGame> {
  const promise = loadPromises.get(entry.id) ?? loadGame(entry)
  loadPromises.set(entry.id, promise)
  return promise
}
