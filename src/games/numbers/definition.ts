import { toExternalKeys } from '@/core/external-keys'
import type { GameData, GameDefinition } from '@/core/game-definition'
import type { SeededGameConfig } from '@/core/settings-codec'
import { createEngine, type NumbersGame } from './game'
import { DEFAULT_SETTINGS, generatePuzzles, type InitialState, type Settings } from './initial-state'
import { saveSchema } from './save-schema'

export interface Numbers {
  settings: Settings
  initialState: InitialState
  engine: NumbersGame
  metadata: { readonly seed: number }
}

const generateGame = (settings: Settings, seed: number): GameData<Numbers> => ({
  settings,
  initialState: generatePuzzles(settings, seed),
  moves: [],
  metadata: { seed },
})

export const numbersGame: GameDefinition<Numbers> = {
  id: 'numbers',
  createDefaultGame: () => generateGame(DEFAULT_SETTINGS, 0),
  generateGame,
  generateSharedGame: ({ settings, seed }: SeededGameConfig<Settings>) => generateGame(settings, seed),
  createEngine,
  parseSave(data) {
    const save = saveSchema.safeParse(data).data
    if (!save) return undefined
    const { settings, seed, deal: initialState, moves, elapsedMs } = save
    return { settings, initialState, moves, metadata: { seed }, elapsedMs }
  },
  serializeSave: ({ settings, initialState, moves, metadata: { seed }, elapsedMs = 0 }) => ({
    settings: toExternalKeys(settings),
    seed,
    deal: initialState,
    moves,
    elapsedMs,
  }),
  isFinished: ({ phase }) => phase === 'finished',
  /** The cost is the step count of the rounds that scored. */
  getScore: ({ score, rounds }) => ({
    points: score,
    cost: rounds.reduce((sum, round) => sum + (round.score > 0 ? round.tileState.steps.length : 0), 0),
  }),
  isAssistanceMove: ({ type }) => type === 'undo' || type === 'reveal',
}
