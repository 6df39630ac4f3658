<script setup lang="ts">
// An illustration 240 units wide: `target` above `tokens`. Numbers are drawn as tiles, strings as symbols.
defineProps<{ target: number; tokens: readonly (number | string)[]; highlightedValue?: number }>()
</script>

<template>
  <g>
    <rect class="plaque" x="50" width="140" height="62" rx="14" />
    <rect class="rim" x="54" y="4" width="132" height="54" rx="11" />
    <text class="target" x="120" y="46">{{ target }}</text>
    <g
      v-for="(token, index) in tokens"
      :key="index"
      :transform="`translate(${120 + (index - (tokens.length - 1) / 2) * (tokens.length > 5 ? 39 : 41)} 78)`"
    >
      <text v-if="typeof token === 'string'" class="sign" y="30">{{ token }}</text>
      <template v-else>
        <rect class="edge" x="-18" y="4" width="36" height="40" rx="7" />
        <rect
          class="face"
          :class="{ marked: token === highlightedValue }"
          x="-18"
          width="36"
          height="40"
          rx="7"
        />
        <text y="28" :font-size="token > 99 ? 18 : 24">{{ token }}</text>
      </template>
    </g>
  </g>
</template>

<style scoped>
.plaque {
  fill: color-mix(in srgb, var(--glaze-turquoise) 45%, #03454c);
}

.rim {
  fill: none;
  stroke: var(--glaze-turquoise);
  stroke-width: 1.5;
}

text {
  fill: var(--glaze-ink);
  font-weight: 900;
  text-anchor: middle;
}

.target {
  fill: var(--glaze-white);
  font-size: 44px;
}

.sign {
  fill: var(--ink);
  font-size: 32px;
}

.face {
  fill: var(--glaze-white);
}

.marked {
  fill: var(--glaze-gold);
}

.edge {
  fill: color-mix(in srgb, var(--glaze-turquoise) 65%, var(--glaze-ink));
}
</style>
