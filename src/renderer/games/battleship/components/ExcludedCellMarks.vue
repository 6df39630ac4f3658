<script setup lang="ts">
import { toCoordinates } from '@/core/grid'
import { BOARD } from '@/games/battleship/fleet'

defineProps<{ cells: readonly number[] }>()

function getCrossPath(cell: number): string {
  const [row, column] = toCoordinates(BOARD, cell)
  return `M${column + 0.38} ${row + 0.38}l.24 .24m0-.24-.24 .24`
}
</script>

<template>
  <path :d="cells.map(getCrossPath).join('')" stroke="#ffffffb0" stroke-width=".06" stroke-linecap="round" />
</template>
