<script setup lang="ts">
// Each unshot cell's ship probability, in percent. `shipIndexByCell` is -1 where no ship is drawn.
import { computed } from 'vue'
import { CELLS } from '@/games/battleship/fleet'
import type { ProbabilityMap, ViewSnapshot } from '@/games/battleship/review'

const { snapshot, probabilityMap } = defineProps<{
  snapshot: ViewSnapshot
  probabilityMap?: ProbabilityMap
  shipIndexByCell: ArrayLike<number>
}>()

/** A probability strictly between 0 and 1 is never displayed as 0 or 100. */
function formatProbability(cell: number, probability: number): string {
  if (probability === 0 || snapshot.marks[cell] !== 'unknown') return ''
  if (probability < 0.01) return '<1'
  return probability > 0.99 && probability < 1 ? '>99' : String(Math.round(100 * probability))
}

// While the next map is computed, the previous labels are only hidden, which is much cheaper than removal.
const labels = computed<string[]>((previousLabels = []) =>
  probabilityMap
    ? CELLS.map((cell) => formatProbability(cell, probabilityMap.probabilities[cell]))
    : previousLabels,
)
</script>

<template>
  <div class="figures" :class="{ stale: !probabilityMap }" aria-hidden="true">
    <span v-for="(label, cell) in labels" :key="cell" :class="{ aboard: shipIndexByCell[cell] >= 0 }">{{
      label
    }}</span>
  </div>
</template>

<style scoped>
.figures {
  display: flex;
  flex-wrap: wrap;
  contain: strict;
  color: var(--glaze-ink);
  font-size: 4.2cqw;
  font-weight: 800;
  line-height: 10cqh;
  text-align: center;
}

.stale {
  opacity: 0;
}

span {
  width: 10%;
  height: 10%;
}

.aboard:not(:empty) {
  background: radial-gradient(closest-side, var(--glaze-white) 66%, transparent 70%);
}
</style>
