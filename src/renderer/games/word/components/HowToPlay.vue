<script setup lang="ts">
import HowToSteps from '@/renderer/components/display/HowToSteps.vue'
import { t } from '@/renderer/services/language'
import TileRow from './TileRow.vue'

const ILLUSTRATIONS = [
  { rack: 'TAKİ.', word: '' },
  { rack: '.A..E', word: 'KİT' },
  { rack: '....E', word: 'KİTAp' },
  { score: '5 × 10 − 5 = 45', word: 'KİTAp' },
]
</script>

<template>
  <HowToSteps v-slot="{ index }" :steps="t.word.howToPlay">
    <svg viewBox="0 0 236 124">
      <TileRow :letters="ILLUSTRATIONS[index].rack ?? ''" transform="translate(8 4)" />
      <text x="118" y="38">{{ ILLUSTRATIONS[index].score }}</text>
      <rect y="62" width="236" height="60" rx="12" fill="var(--glaze-coral)" />
      <TileRow :letters="ILLUSTRATIONS[index].word" transform="translate(8 70)" />
    </svg>
  </HowToSteps>
</template>

<style scoped>
text {
  fill: var(--ink);
  font-size: 27px;
  font-weight: 900;
  text-anchor: middle;
}
</style>
