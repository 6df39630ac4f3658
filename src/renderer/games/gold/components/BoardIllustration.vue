<script setup lang="ts">
// A small illustrative board. `rows` is in the board file format; `route` is SVG path data in cell units.
import { computed } from 'vue'
import { PLAYER_LABELS } from '@/games/gold/settings'
import GoldPiece from './GoldPiece.vue'

const { rows } = defineProps<{ rows: string[]; route?: string }>()

const columnCount = computed(() => rows[0].split(' ').length)
const cells = computed(() =>
  rows.flatMap((row, y) =>
    row.split(' ').map((text, x) => {
      const playerIndex = PLAYER_LABELS.findIndex((name) => name === text)
      return {
        x,
        y,
        playerIndex: playerIndex < 0 ? undefined : playerIndex,
        value: Number(text.replace('G', '')) || undefined,
      }
    }),
  ),
)
</script>

<template>
  <svg :viewBox="`-0.1 -0.1 ${columnCount + 0.2} ${rows.length + 0.2}`">
    <rect
      x="-0.1"
      y="-0.1"
      :width="columnCount + 0.2"
      :height="rows.length + 0.2"
      rx="0.18"
      fill="var(--glaze-gold)"
    />
    <rect
      v-for="{ x, y } in cells"
      :key="`${x} ${y}`"
      :x
      :y
      width="1"
      height="1"
      :fill="(x + y) % 2 ? 'var(--sunken)' : 'var(--surface)'"
    />
    <path v-if="route" class="route" :d="route" transform="translate(0.5 0.5)" />
    <template v-for="{ x, y, playerIndex, value } in cells" :key="`${x} ${y}`">
      <GoldPiece
        v-if="playerIndex !== undefined || value"
        :player-index
        :value
        :x="x + 0.05"
        :y="y + 0.05"
        width="0.9"
        height="0.9"
      />
    </template>
  </svg>
</template>

<style scoped>
.route {
  fill: none;
  stroke: var(--cobalt);
  stroke-width: 0.1;
  stroke-dasharray: 0.1 0.2;
  stroke-linecap: round;
}
</style>
