import { DEFAULT_SETTINGS } from '@/games/word/definition'
import type { GameModule } from '@/renderer/session/game-module'
import HowToPlay from './components/HowToPlay.vue'
import { useWordStore } from './store'
import WordFields from './components/WordFields.vue'
import WordScreen from './components/WordScreen.vue'

export default {
  screen: WordScreen,
  howToPlay: HowToPlay,
  useStore: useWordStore,
  shareCodes: { settingsForm: WordFields, defaultSettings: DEFAULT_SETTINGS },
} satisfies GameModule
