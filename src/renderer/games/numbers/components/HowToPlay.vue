<script setup lang="ts">
import HowToSteps from '@/renderer/components/display/HowToSteps.vue'
import { t } from '@/renderer/services/language'
import PuzzlePicture from './PuzzlePicture.vue'

const PICTURES = [
  { tokens: [3, 7, 8, 2, 5, 50] },
  { tokens: [50, '×', 7, '=', 350], highlightedValue: 350 },
  { tokens: [3, 350, 8, 2, 5], highlightedValue: 350 },
  { tokens: [350, '+', 3, '=', 353], highlightedValue: 353 },
]
</script>

<template>
  <HowToSteps v-slot="{ index }" :steps="t.numbers.howToPlay">
    <svg viewBox="0 0 240 124"><PuzzlePicture :target="353" v-bind="PICTURES[index]" /></svg>
  </HowToSteps>
</template>
