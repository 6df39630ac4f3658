<script setup lang="ts">
// An SVG row of tiles, each 44 units wide. In `letters`, lowercase is the joker and "." an empty position.
import { toUpperTurkish } from '@/games/word/alphabet'

defineProps<{ letters: string }>()
</script>

<template>
  <g>
    <g v-for="(letter, index) in letters" :key="index" :transform="`translate(${index * 44} 0)`">
      <rect v-if="letter === '.'" class="empty" x="3" y="1" width="38" height="40" rx="7" />
      <g v-else :class="{ joker: letter !== toUpperTurkish(letter) }">
        <rect class="edge" x="2" y="4" width="40" height="40" rx="7" />
        <rect class="face" x="2" width="40" height="40" rx="7" />
        <text x="22" y="30">{{ toUpperTurkish(letter) }}</text>
      </g>
    </g>
  </g>
</template>

<style scoped>
.empty {
  fill: none;
  stroke: var(--outline);
  stroke-width: 1.5;
  stroke-dasharray: 4 4;
}

.face {
  fill: var(--glaze-white);
}

.joker .face {
  fill: var(--glaze-gold);
}

.edge {
  fill: color-mix(in srgb, var(--glaze-gold) 72%, var(--glaze-ink));
}

text {
  fill: var(--glaze-ink);
  font-size: 27px;
  font-weight: 900;
  text-anchor: middle;
}
</style>
