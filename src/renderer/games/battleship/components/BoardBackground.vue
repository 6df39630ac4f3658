<script setup lang="ts">
// The board's background and grid lines, as an SVG with one unit per cell. Ships and marks go in the slot.
import { useId } from 'vue'
import type { GridSize } from '@/core/grid'

defineProps<{ size: GridSize; isOpponent?: boolean }>()

const patternId = useId()
</script>

<template>
  <svg :viewBox="`0 0 ${size.columnCount} ${size.rowCount}`" aria-hidden="true">
    <pattern :id="patternId" width="2" height="2" patternUnits="userSpaceOnUse">
      <path d="M0 0H1V2H2V1H0Z" fill="#fff" opacity=".05" />
      <g fill="none" stroke="#fff" stroke-width=".025">
        <path d="M0 0H2V2H0ZM1 0V2M0 1H2" opacity=".35" />
        <path d="M.2 .7q.1-.1 .2 0t.2 0M1.4 1.35q.1-.1 .2 0t.2 0" opacity=".2" />
      </g>
    </pattern>
    <rect
      :width="size.columnCount"
      :height="size.rowCount"
      rx=".16"
      :fill="isOpponent ? 'var(--glaze-cobalt)' : '#16808f'"
    />
    <rect :width="size.columnCount" :height="size.rowCount" rx=".16" :fill="`url(#${patternId})`" />
    <slot />
  </svg>
</template>
