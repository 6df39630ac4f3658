<script setup lang="ts">
// A progress ring around the remaining seconds. `--timer-size` sets its width.
import type { RoundTimer } from './round-timer'
import { t } from '@/renderer/services/language'

const URGENT_SECONDS = 10

defineProps<{ timer: RoundTimer }>()
</script>

<template>
  <svg
    v-if="timer.limitMs > 0"
    class="timer"
    :class="{ urgent: timer.secondsLeft <= URGENT_SECONDS }"
    viewBox="0 0 100 100"
    role="timer"
    :aria-label="t.shell.secondsLeft(timer.secondsLeft)"
  >
    <circle class="track" cx="50" cy="50" r="44" />
    <circle
      class="left"
      cx="50"
      cy="50"
      r="44"
      pathLength="1"
      transform="rotate(-90 50 50)"
      :stroke-dashoffset="timer.remainingMs / timer.limitMs - 1"
    />
    <text x="50" y="63">{{ timer.secondsLeft }}</text>
  </svg>
</template>

<style scoped>
.timer {
  flex: none;
  align-self: center;
  width: var(--timer-size, 7rem);
  color: var(--accent);
}

.urgent {
  color: var(--danger);
}

circle {
  stroke-width: 10;
}

.track {
  fill: var(--surface);
  stroke: var(--line);
}

.left {
  fill: none;
  stroke: currentcolor;
  stroke-dasharray: 1 1;
}

text {
  fill: var(--ink);
  font-size: 37px;
  font-weight: 900;
  text-anchor: middle;
}

.urgent text {
  fill: currentcolor;
}
</style>
