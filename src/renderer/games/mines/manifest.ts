import type { GameEntry } from '@/renderer/session/game-entry'
import CardArt from './components/CardArt.vue'

export default {
  id: 'mines',
  accent: 'leaf',
  art: CardArt,
  loadModule: () => import('./index'),
  results: { defaultMetric: 'points' },
  shareCode: {
    gameIndex: 0,
    loadCodec: async () => (await import('@/games/mines/settings-codec')).MINES_SETTINGS_CODEC,
  },
  loadWorksheet: () => import('./worksheet'),
} satisfies GameEntry
