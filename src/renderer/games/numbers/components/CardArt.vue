<script setup lang="ts">
import PuzzlePicture from './PuzzlePicture.vue'
</script>

<template>
  <svg viewBox="0 0 240 180">
    <PuzzlePicture
      :target="353"
      :tokens="[50, '×', 7, '+', 3]"
      :highlighted-value="3"
      transform="rotate(-5 120 90) translate(-6 24) scale(1.05)"
    />
  </svg>
</template>
