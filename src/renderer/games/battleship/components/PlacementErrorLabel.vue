<script setup lang="ts">
// A short error label next to an invalid placement. The side panel shows the full message.
import { clamp } from '@vueuse/core'
import { computed } from 'vue'
import { BOARD, type ShipPlacement } from '@/games/battleship/fleet'

const HALF_WIDTH = 1.5

const { placement } = defineProps<{ placement: ShipPlacement; text: string }>()

const transform = computed(() => {
  // Above the ship, where a finger does not cover it, unless the ship is in the top row.
  const isAbove = placement.row > 0
  const x =
    placement.column +
    (isAbove || !placement.vertical ? 0.5 : placement.column < BOARD.columnCount / 2 ? 2.6 : -1.6)
  const y = isAbove ? placement.row - 0.45 : 1.45
  return `translate(${clamp(x, HALF_WIDTH, BOARD.columnCount - HALF_WIDTH)} ${y}) scale(${1 / 40})`
})
</script>

<template>
  <g :transform>
    <rect :x="-40 * HALF_WIDTH + 2" y="-11" :width="80 * HALF_WIDTH - 4" height="22" rx="11" />
    <text y="4.2">{{ text }}</text>
  </g>
</template>

<style scoped>
rect {
  fill: var(--danger-soft);
  stroke: var(--danger);
}

text {
  fill: var(--ink);
  font-size: 12px;
  font-weight: 800;
  text-anchor: middle;
}
</style>
