<script setup lang="ts">
// Shades a ship's cells. With `kind="margin"`, also the surrounding cells, which no other ship may occupy.
import { computed } from 'vue'
import { SHIP_LENGTHS, type ShipPlacement } from '@/games/battleship/fleet'

const { shipIndex, placement, kind } = defineProps<{
  shipIndex: number
  placement: ShipPlacement
  kind: 'valid' | 'invalid' | 'margin'
}>()

const bounds = computed(() => {
  const margin = kind === 'margin' ? 1 : 0
  const [width, height] = placement.vertical ? [1, SHIP_LENGTHS[shipIndex]] : [SHIP_LENGTHS[shipIndex], 1]
  return {
    x: placement.column - margin,
    y: placement.row - margin,
    width: width + 2 * margin,
    height: height + 2 * margin,
  }
})
</script>

<template>
  <g>
    <rect v-bind="bounds" :class="kind" rx=".14" />
    <slot />
    <g v-if="kind === 'invalid'" :transform="`translate(${placement.column + 0.5} ${placement.row + 0.5})`">
      <circle class="invalid" r=".3" />
      <path d="M-.12-.12 .12 .12M.12-.12-.12 .12" stroke="#fff" stroke-width=".08" stroke-linecap="round" />
    </g>
  </g>
</template>

<style scoped>
.valid,
.invalid {
  stroke: var(--glaze-white);
  stroke-width: 0.05;
}

.valid {
  fill: var(--glaze-leaf);
}

.invalid {
  fill: var(--glaze-coral);
}

.margin {
  fill: #06204a38;
}
</style>
