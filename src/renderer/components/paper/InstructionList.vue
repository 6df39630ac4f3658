<script setup lang="ts">
defineProps<{ steps: readonly string[] }>()
</script>

<template>
  <ul class="instructions">
    <li v-for="step in steps" :key="step">{{ step }}</li>
  </ul>
</template>
