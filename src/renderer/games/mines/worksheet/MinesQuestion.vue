<script setup lang="ts">
import type { WorksheetLevel } from '@/core/worksheet'
import type { MinePuzzle } from '@/games/mines/paper-puzzle'
import { t } from '@/renderer/services/language'
import PaperGrid from '@/renderer/components/paper/PaperGrid.vue'
import { createClueMarks } from './clue-marks'
import InstructionList from '@/renderer/components/paper/InstructionList.vue'

defineProps<{ content: MinePuzzle; level: WorksheetLevel }>()
</script>

<template>
  <InstructionList :steps="t.mines.worksheet.steps(content.mineCount)" />
  <PaperGrid class="field" :size="content" :marks="createClueMarks(content)" />
  <p>{{ t.mines.worksheet.tips[level] }}</p>
</template>

<style scoped>
svg.field {
  width: 165mm;
  margin: 4mm auto;
}

p {
  text-align: center;
}
</style>
