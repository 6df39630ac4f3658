import type { GameEntry } from '@/renderer/session/game-entry'
import CardArt from './components/CardArt.vue'

export default {
  id: 'numbers',
  accent: 'turquoise',
  art: CardArt,
  loadModule: () => import('./index'),
  results: { defaultMetric: 'points' },
  shareCode: {
    gameIndex: 4,
    loadCodec: async () => (await import('@/games/numbers/settings-codec')).NUMBERS_SETTINGS_CODEC,
  },
  loadWorksheet: () => import('./worksheet'),
} satisfies GameEntry
