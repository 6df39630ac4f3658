import { replaySave } from '@/core/game-definition'
import { DEFAULT_SETTINGS } from '@/games/numbers/initial-state'
import { createNumbersTextGame } from '@/games/numbers/text-game'
import { numbersGame } from '@/games/numbers/definition'
import type { GameModule } from '@/renderer/session/game-module'
import { generateSeed } from '@/renderer/services/random-seed'
import HowToPlay from './components/HowToPlay.vue'
import NumbersFields from './components/NumbersFields.vue'
import NumbersScreen from './components/NumbersScreen.vue'
import { useNumbersStore } from './store'

export default {
  screen: NumbersScreen,
  howToPlay: HowToPlay,
  useStore: useNumbersStore,
  shareCodes: { settingsForm: NumbersFields, defaultSettings: DEFAULT_SETTINGS },
  createTextGame(t, save) {
    if (save === undefined) {
      const settings = { ...useNumbersStore().settings, timeLimitSeconds: 0 }
      return createNumbersTextGame(t.numbers, numbersGame.generateGame(settings, generateSeed()))
    }
    const game = replaySave(numbersGame, save)
    return game && createNumbersTextGame(t.numbers, game, game.history)
  },
} satisfies GameModule
