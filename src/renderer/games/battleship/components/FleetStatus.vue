<script setup lang="ts">
import { HITS_TO_WIN, SHIP_LENGTHS } from '@/games/battleship/fleet'
import ShipArt from './ShipArt.vue'
import { messages } from '../messages'

defineProps<{ hitsTaken: number; remainingShipCount: number | string; sunkFlags: readonly boolean[] }>()
</script>

<template>
  <div class="tally card stack">
    <p>
      <span
        >{{ messages.ui.hitsTaken }} <strong>{{ hitsTaken }} / {{ HITS_TO_WIN }}</strong></span
      >
      <span
        >{{ messages.ui.shipsLeft }} <strong>{{ remainingShipCount }}</strong></span
      >
    </p>
    <div class="fleet">
      <svg
        v-for="(length, shipIndex) in SHIP_LENGTHS"
        :key="shipIndex"
        :viewBox="`0 0 ${length} 1`"
        :style="{ flex: length }"
        role="img"
        :aria-label="messages.ui.shipState(shipIndex, sunkFlags[shipIndex])"
      >
        <ShipArt :ship-index :is-sunk="sunkFlags[shipIndex]" :opacity="sunkFlags[shipIndex] ? 0.5 : 1" />
        <path v-if="sunkFlags[shipIndex]" class="cross" :d="`M${length / 2 - 0.35} .15l.7 .7m0-.7-.7 .7`" />
      </svg>
    </div>
  </div>
</template>

<style scoped>
.tally {
  gap: var(--space-2);
  padding: var(--space-3) var(--space-4);
}

p,
.fleet {
  display: flex;
  justify-content: space-between;
  gap: var(--space-2);
}

strong {
  margin-left: var(--space-1);
  font-size: var(--text-title);
}

svg {
  min-width: 0;
}

.cross {
  stroke: var(--danger);
  stroke-width: 0.18;
  stroke-linecap: round;
}
</style>
