<script setup lang="ts">
import TileRow from './TileRow.vue'
</script>

<template>
  <svg viewBox="0 0 240 180">
    <TileRow letters="B" transform="translate(42 30) rotate(-14)" />
    <TileRow letters="İ" transform="translate(100 12) rotate(4)" />
    <TileRow letters="R" transform="translate(158 18) rotate(15)" />
    <g transform="rotate(-5 120 120)">
      <rect x="10" y="92" width="220" height="60" rx="12" fill="var(--glaze-coral)" />
      <TileRow letters="KELİmE" transform="translate(17 105) scale(0.78)" />
    </g>
  </svg>
</template>
