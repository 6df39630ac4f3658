<script setup lang="ts">
// Animates the latest shot: a falling shell, a splash, then a persistent reticle. Each part is a separate
// element, because animating a shape inside the board's SVG would repaint the whole board on every frame.
import type { Coordinates } from '@/core/grid'
import ShotMark from './ShotMark.vue'

defineProps<{ coordinates: Coordinates; isHit: boolean }>()
</script>

<template>
  <div class="shot" :style="{ '--row': coordinates[0], '--column': coordinates[1] }" aria-hidden="true">
    <svg class="mark" viewBox="0 0 1 1">
      <ShotMark :is-hit />
      <path d="M.05 .25v-.2h.2m.5 0h.2v.2m0 .5v.2h-.2m-.5 0h-.2v-.2" />
    </svg>
    <span class="shell" />
    <span class="wave" />
  </div>
</template>

<style scoped>
.shot {
  --fired: var(--shot-delay, 0ms);
  --landed: calc(var(--fired) + var(--motion));
}

.shot > * {
  position: absolute;
  top: calc(var(--row) * 10%);
  left: calc(var(--column) * 10%);
  width: 10%;
  height: 10%;
}

path {
  fill: none;
  stroke: var(--glaze-gold);
  stroke-width: 0.075;
  stroke-linecap: round;
}

.mark {
  animation: land var(--motion) var(--landed) ease-out backwards;
}

span {
  border-radius: 50%;
  opacity: 0;
}

.shell {
  border: 1.4cqw solid var(--glaze-gold);
  background: var(--glaze-ink);
  transform: scale(0.35);
  animation: fall var(--motion) var(--fired) ease-in;
}

.wave {
  border: 0.5cqw solid var(--glaze-white);
  animation: spread calc(3 * var(--motion)) var(--landed) ease-out;
}

@keyframes fall {
  from {
    opacity: 0.4;
    transform: translate(var(--shot-from, -300%), -175%) scale(0.85);
  }

  to {
    opacity: 1;
  }
}

@keyframes land {
  from {
    transform: scale(0);
  }
}

@keyframes spread {
  from {
    opacity: 1;
    transform: scale(0.35);
  }

  to {
    transform: scale(2.2);
  }
}
</style>
