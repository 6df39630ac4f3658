import type { GameEntry } from '@/renderer/session/game-entry'
import CardArt from './components/CardArt.vue'

export default {
  id: 'word',
  accent: 'coral',
  art: CardArt,
  loadModule: () => import('./index'),
  results: { defaultMetric: 'points' },
  shareCode: {
    gameIndex: 3,
    loadCodec: async () => (await import('@/games/word/settings-codec')).WORD_SETTINGS_CODEC,
  },
  loadWorksheet: () => import('./worksheet'),
} satisfies GameEntry
