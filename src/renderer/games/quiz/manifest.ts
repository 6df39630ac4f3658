import type { GameEntry } from '@/renderer/session/game-entry'
import CardArt from './components/CardArt.vue'

export default {
  id: 'quiz',
  accent: 'cobalt',
  art: CardArt,
  loadModule: () => import('./index'),
} satisfies GameEntry
