import { toExternalKeys } from '@/core/external-keys'
import type { GameData, GameDefinition } from '@/core/game-definition'
import { DEFAULT_SETTINGS, generateMatch, type InitialState, type Settings } from './initial-state'
import { QuizMatch } from './match'
import { saveSchema } from './save-schema'

export interface Quiz {
  settings: Settings
  initialState: InitialState
  engine: QuizMatch
  metadata: { readonly seed: number }
}

const generateGame = (settings: Settings, seed: number): GameData<Quiz> => ({
  settings,
  initialState: generateMatch(settings, seed),
  moves: [],
  metadata: { seed },
})

export const quizGame: GameDefinition<Quiz> = {
  id: 'quiz',
  createDefaultGame: () => generateGame(DEFAULT_SETTINGS, 0),
  generateGame,
  createEngine: (initialState) => new QuizMatch(initialState),
  parseSave(data) {
    const save = saveSchema.safeParse(data).data
    if (!save) return undefined
    const { settings, seed, challenges: questions, moves, elapsedMs } = save
    const initialState = { teamCount: settings.teams.length, questions }
    return { settings, initialState, moves, metadata: { seed }, elapsedMs }
  },
  serializeSave: ({ settings, initialState, moves, metadata: { seed }, elapsedMs = 0 }) => ({
    settings: toExternalKeys(settings),
    seed,
    challenges: initialState.questions,
    moves,
    elapsedMs,
  }),
  isFinished: ({ phase }) => phase === 'finished',
}
