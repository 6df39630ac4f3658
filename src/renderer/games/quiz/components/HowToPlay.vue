<script setup lang="ts">
import HowToSteps from '@/renderer/components/display/HowToSteps.vue'
import { t } from '@/renderer/services/language'
import PuzzlePicture from '@/renderer/games/numbers/components/PuzzlePicture.vue'
import TileRow from '@/renderer/games/word/components/TileRow.vue'
import PodiumPicture from './PodiumPicture.vue'

const ANSWERS_BY_STEP: Record<number, string[]> = { 1: ['•••••', '••••'], 2: ['KİTAp', 'KALE'] }
</script>

<template>
  <HowToSteps v-slot="{ index }" :steps="t.quiz.howToPlay">
    <svg viewBox="0 0 240 124">
      <template v-if="index === 0">
        <TileRow letters="KALEMİZ" transform="translate(4 0) scale(0.75)" />
        <PuzzlePicture :target="353" :tokens="[3, 7, 8, 2, 5, 50]" transform="translate(42 44) scale(0.65)" />
      </template>
      <PodiumPicture v-if="index === 3" transform="translate(20 17)" />
      <TileRow
        v-for="(letters, row) in ANSWERS_BY_STEP[index]"
        :key="row"
        :letters
        :transform="`translate(10 ${10 + row * 58})`"
      />
    </svg>
  </HowToSteps>
</template>
