<script setup lang="ts">
// A letter or number tile, sized by `--tile`. `--tile-width` sets its width as a multiple of that size.
defineProps<{ label: string | number; variant?: 'gold' | 'tinted' }>()
</script>

<template>
  <button
    class="tile"
    :class="[variant, { number: typeof label === 'number' }]"
    :style="{ '--length': String(label).length }"
  >
    {{ label }}<slot />
  </button>
</template>

<style scoped>
.tile {
  --edge: color-mix(in srgb, var(--glaze-gold) 72%, var(--glaze-ink));

  padding: 0;
  border: 0;
  border-radius: calc(var(--tile) * 0.16);
  background: var(--glaze-white);
  box-shadow:
    0 0 0 1px #0002,
    0 calc(var(--tile) * 0.07) 0 var(--edge);
  color: var(--glaze-ink);
  font-size: calc(var(--tile) * min(0.6, 1.4 * var(--tile-width, 1) / var(--length)));
  font-weight: 900;
  line-height: 1;
  transition: translate var(--motion) ease-out;
  animation: land var(--motion) ease-out;
}

.number {
  --edge: color-mix(in srgb, var(--glaze-turquoise) 65%, var(--glaze-ink));
}

.gold {
  background: var(--glaze-gold);
}

.tinted {
  background: color-mix(in srgb, var(--glaze-turquoise) 30%, var(--glaze-white));
}

@keyframes land {
  from {
    scale: 1.25;
  }
}
</style>
