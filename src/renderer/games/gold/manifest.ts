import type { GameEntry } from '@/renderer/session/game-entry'
import CardArt from './components/CardArt.vue'

export default {
  id: 'gold',
  accent: 'gold',
  art: CardArt,
  loadModule: () => import('./index'),
  results: { defaultMetric: 'points' },
  shareCode: {
    gameIndex: 2,
    loadCodec: async () => (await import('@/games/gold/settings-codec')).GOLD_SETTINGS_CODEC,
  },
  loadWorksheet: () => import('./worksheet'),
} satisfies GameEntry
