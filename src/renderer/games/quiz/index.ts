import type { GameModule } from '@/renderer/session/game-module'
import HowToPlay from './components/HowToPlay.vue'
import QuizScreen from './components/QuizScreen.vue'
import { useQuizStore } from './store'

export default { screen: QuizScreen, howToPlay: HowToPlay, useStore: useQuizStore } satisfies GameModule
