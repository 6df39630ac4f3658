<script setup lang="ts">
import HowToSteps from '@/renderer/components/display/HowToSteps.vue'
import { t } from '@/renderer/services/language'
import BoardIllustration from './BoardIllustration.vue'

const ILLUSTRATIONS = [
  { rows: ['A - 10 B', '5 G-15 - 20', 'C - 15 D'] },
  { rows: ['A - - -', '- - - -', '- - 20 -'], route: 'M0 0H2V2' },
  { rows: ['A 5 - -', 'B - - 20', 'C G-15 D 10'], route: 'M0 0H1M0 1H3' },
  { rows: ['- 20 20 -', '15 A - 15', '- 10 5 -'] },
]
</script>

<template>
  <HowToSteps v-slot="{ index }" :steps="t.gold.howToPlay"
    ><BoardIllustration v-bind="ILLUSTRATIONS[index]"
  /></HowToSteps>
</template>
