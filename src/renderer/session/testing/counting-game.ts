import { createPinia, setActivePinia } from 'pinia'
import { err, ok } from '@/core/result'
import { installFakeIpc } from '@/renderer/services/testing/fake-ipc'
import { useGameSession } from '../game-session'

/** A move adds its `step`; the game ends when `total` equals the target. A `hint` move is assistance. */
function createEngine(target) {
  return {
    target,
    total: 0,
    applyMove({ step }) {
      return this.total + step > target ? err('too-large') : ok((this.total += step))
    },
  }
}

const generateGame = (target) => ({ settings: target, initialState: target, moves: [], metadata: 'note' })

export const countingGame = {
  // Results of an unregistered game id could not be read back.
  id: 'numbers',
  createDefaultGame: () => generateGame(3),
  generateGame,
  generateSharedGame: ({ settings }) => (settings > 0 ? generateGame(settings) : undefined),
  createEngine,
  parseSave: (data) => (data.game ? data.game : undefined),
  serializeSave: (game) => ({ game }),
  isFinished: ({ total, target }) => total === target,
  getScore: ({ total }, { moves }) => ({ points: total, cost: moves.length }),
  isAssistanceMove: ({ type }) => type === 'hint',
}

export const CONFIG = { settings: 4, seed: 1, contest: true, code: 'ABCD-EFGH' }
export const CONTEST = { className: '5-A', names: ['Ece Su'], practice: false, begun: true, revealed: false }

/** Returns a restored session of `definition` on fake storage that initially holds `entries`. */
export async function openSession({
  entries = {},
  definition = countingGame,
  options = { storageKey: 'game' },
} = {}) {
  const ipc = installFakeIpc(entries)
  setActivePinia(createPinia())
  const session = useGameSession(definition, options)
  await session.restoreGame()
  return { ipc, session }
}
