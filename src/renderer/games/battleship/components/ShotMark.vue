<script setup lang="ts">
// A hit is a burst and a miss is a ring, so that they differ in shape as well as color.
import type { Coordinates } from '@/core/grid'

const { coordinates = [0, 0] } = defineProps<{ coordinates?: Coordinates; isHit: boolean }>()
</script>

<template>
  <g
    :transform="`translate(${coordinates[1] + 0.5} ${coordinates[0] + 0.5}) scale(${(isHit ? 0.85 : 1) / 40})`"
  >
    <path
      v-if="isHit"
      d="M0-16 4-8 12-12 9-4 17 0 9 4 12 12 4 9 0 16-4 9-12 12-9 4-17 0-9-4-12-12-4-8Z"
      fill="var(--glaze-coral)"
      stroke="var(--glaze-white)"
      stroke-width="1.5"
      stroke-linejoin="round"
    />
    <circle v-else r="11" fill="#06204a40" stroke="#ffffff80" stroke-width="1.5" />
    <circle r="5" :fill="isHit ? 'var(--glaze-gold)' : 'var(--glaze-white)'" />
  </g>
</template>
