import { Code, FlaskConical, Gamepad2, PencilRuler } from '@lucide/vue'
import { defineAsyncComponent } from 'vue'
import type { Section } from '@/renderer/components/layout/section'
import GameSection from './components/GameSection.vue'

export const SECTIONS: readonly Section[] = [
  { id: 'game', getLabel: (t) => t.gold.gameSection, icon: Gamepad2, component: GameSection },
  {
    id: 'board',
    getLabel: (t) => t.gold.boardEditor.title,
    icon: PencilRuler,
    component: defineAsyncComponent(() => import('./board-editor/BoardEditor.vue')),
  },
  {
    id: 'lab',
    getLabel: (t) => t.gold.lab.section,
    icon: FlaskConical,
    component: defineAsyncComponent(() => import('./experiments/ExperimentSection.vue')),
  },
  {
    id: 'scripts',
    getLabel: (t) => t.goldScripts.title,
    icon: Code,
    component: defineAsyncComponent(() => import('./scripts/ScriptsSection.vue')),
  },
]
