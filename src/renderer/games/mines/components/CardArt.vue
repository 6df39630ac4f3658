<script setup lang="ts">
import BoardPicture from './BoardPicture.vue'
</script>

<template>
  <svg viewBox="0 0 240 180">
    <g transform="rotate(-6 120 90)">
      <BoardPicture x="24" y="18" width="192" height="144" :rows="['1F--', '123-', '01*-']" />
    </g>
  </svg>
</template>
