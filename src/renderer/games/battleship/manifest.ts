import type { GameEntry } from '@/renderer/session/game-entry'
import CardArt from './components/CardArt.vue'

export default {
  id: 'battleship',
  accent: 'cobalt',
  art: CardArt,
  loadModule: () => import('./index'),
  // Nearly every game ends with all ships hit, so the shot count shows more progress than the hit count.
  results: { defaultMetric: 'cost' },
  shareCode: {
    gameIndex: 1,
    loadCodec: async () => (await import('@/games/battleship/settings-codec')).BATTLESHIP_SETTINGS_CODEC,
  },
  loadWorksheet: () => import('./worksheet'),
} satisfies GameEntry
