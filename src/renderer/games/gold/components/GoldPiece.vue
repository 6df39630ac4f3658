<script setup lang="ts">
// Renders a pawn if `playerIndex` is set, otherwise a coin of `value`.
import { computed } from 'vue'
import { createCoinDrawing, createPawnDrawing } from '../rendering/drawings'

const { playerIndex, value = 20 } = defineProps<{ playerIndex?: number; value?: number }>()

const drawing = computed(() =>
  playerIndex === undefined ? createCoinDrawing(value) : createPawnDrawing(playerIndex),
)
const toCssColor = (fill: string) => (fill.startsWith('--') ? `var(${fill})` : fill)
</script>

<template>
  <svg viewBox="0 0 100 100" aria-hidden="true">
    <path v-for="{ path, fill } in drawing.shapes" :key="path" :d="path" :fill="toCssColor(fill)" />
    <text
      x="50"
      :y="drawing.text.baseline"
      :font-size="drawing.text.size"
      :fill="toCssColor(drawing.text.fill)"
      font-weight="900"
      text-anchor="middle"
      v-text="drawing.text.value"
    />
  </svg>
</template>
