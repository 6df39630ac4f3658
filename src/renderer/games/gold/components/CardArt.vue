<script setup lang="ts">
import BoardIllustration from './BoardIllustration.vue'
</script>

<template>
  <svg viewBox="0 0 240 180">
    <g transform="rotate(-5 120 90)">
      <BoardIllustration
        x="24"
        y="18"
        width="192"
        height="144"
        :rows="['A - - B', '5 - 20 -', 'C 15 - 10']"
        route="M0 0H2V1"
      />
    </g>
  </svg>
</template>
