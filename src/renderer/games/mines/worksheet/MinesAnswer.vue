<script setup lang="ts">
import type { MinePuzzle } from '@/games/mines/paper-puzzle'
import type { CellMark } from '@/renderer/components/paper/cell-mark'
import PaperGrid from '@/renderer/components/paper/PaperGrid.vue'
import { createClueMarks } from './clue-marks'

defineProps<{ content: MinePuzzle }>()

const createMineMark = (cell: number): CellMark => ({ cell, shape: 'mine' })
</script>

<template>
  <PaperGrid :size="content" :marks="[...createClueMarks(content), ...content.mines.map(createMineMark)]" />
</template>
