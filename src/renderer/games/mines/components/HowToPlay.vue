<script setup lang="ts">
import HowToSteps from '@/renderer/components/display/HowToSteps.vue'
import { t } from '@/renderer/services/language'
import BoardPicture from './BoardPicture.vue'

const PICTURES = [
  ['---', '-1-', '---'],
  ['*--', '-2-', '--*'],
  ['011', '01F', '011'],
  ['F21', '12F', '011'],
]
</script>

<template>
  <HowToSteps v-slot="{ index }" :steps="t.mines.howToPlay"
    ><BoardPicture :rows="PICTURES[index]"
  /></HowToSteps>
</template>
