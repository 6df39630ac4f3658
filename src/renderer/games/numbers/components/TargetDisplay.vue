<script setup lang="ts">
// The target number. Sized by the CSS property `--tile`, like the tiles below it.
import { t } from '@/renderer/services/language'

defineProps<{ target: number | string }>()
</script>

<template>
  <p class="plaque">
    <span class="label">{{ t.numbers.target }}</span>
    <svg
      v-for="side in ['left', 'right']"
      :key="side"
      :class="side"
      viewBox="-12 -12 24 24"
      aria-hidden="true"
    >
      <rect x="-8" y="-8" width="16" height="16" rx="1.5" />
      <rect x="-8" y="-8" width="16" height="16" rx="1.5" transform="rotate(45)" />
      <circle r="4" />
    </svg>
    <strong data-target>{{ target }}</strong>
  </p>
</template>

<style scoped>
.plaque {
  --glaze: color-mix(in srgb, var(--glaze-turquoise) 45%, #03454c);
  display: grid;
  grid-template: 'left label right' 'left target right' / 1fr auto 1fr;
  place-items: center;
  column-gap: calc(var(--tile) * 0.2);
  padding: calc(var(--tile) * 0.1) calc(var(--tile) * 0.25) calc(var(--tile) * 0.06);
  border-radius: calc(var(--tile) * 0.24);
  background: var(--glaze);
  box-shadow:
    inset 0 0 0 calc(var(--tile) * 0.04) var(--glaze),
    inset 0 0 0 calc(var(--tile) * 0.06) var(--glaze-turquoise),
    0 0.25rem 0 #0003;
  color: var(--glaze-white);
}

.label {
  grid-area: label;
  font-size: calc(var(--tile) * 0.17);
  font-weight: 800;
  letter-spacing: 0.15em;
  text-transform: uppercase;
}

strong {
  grid-area: target;
  min-width: 3ch;
  font-size: calc(var(--tile) * 0.85);
  font-weight: 900;
  line-height: 1;
  text-align: center;
}

svg {
  grid-area: left;
  width: calc(var(--tile) * 0.5);
  fill: var(--glaze-turquoise);
}

.right {
  grid-area: right;
}

circle {
  fill: var(--glaze-gold);
}
</style>
