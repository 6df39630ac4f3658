<script setup lang="ts">
// A podium, 200 units wide and 90 high.
const PODIUM_STEPS = [
  { rank: 2, top: 24, glaze: 'coral' },
  { rank: 1, top: 0, glaze: 'cobalt' },
  { rank: 3, top: 42, glaze: 'turquoise' },
]
</script>

<template>
  <g>
    <g
      v-for="({ rank, top, glaze }, index) in PODIUM_STEPS"
      :key="rank"
      :transform="`translate(${index * 68} ${top})`"
    >
      <rect width="64" :height="90 - top" rx="9" :fill="`var(--glaze-${glaze})`" />
      <text x="32" y="35">{{ rank }}</text>
    </g>
  </g>
</template>

<style scoped>
text {
  fill: var(--glaze-white);
  font-size: 32px;
  font-weight: 900;
  text-anchor: middle;
}
</style>
