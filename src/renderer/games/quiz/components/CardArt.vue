<script setup lang="ts">
import TileRow from '@/renderer/games/word/components/TileRow.vue'
import PodiumPicture from './PodiumPicture.vue'
</script>

<template>
  <svg viewBox="0 0 240 180">
    <PodiumPicture transform="translate(20 76)" />
    <TileRow letters="K" transform="translate(26 56) rotate(-8)" />
    <TileRow letters="7" transform="translate(170 66) rotate(9)" />
    <path
      d="M104 24H92q0 19 16 20m28-20h12q0 19-16 20"
      fill="none"
      stroke="var(--glaze-gold)"
      stroke-width="5"
    />
    <path d="M101 14h38v20q0 18-15 22v9h11v9h-30v-9h11v-9q-15-4-15-22z" fill="var(--glaze-gold)" />
  </svg>
</template>
