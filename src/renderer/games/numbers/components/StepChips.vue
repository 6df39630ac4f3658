<script setup lang="ts">
// Shows `steps` in a row. The CSS property `--chip` sets their color.
import { formatStep, type Step } from '@/games/numbers/arithmetic'

defineProps<{ steps: readonly Step[] }>()
</script>

<template>
  <p class="steps">
    <span v-for="(step, index) in steps" :key="index">{{ formatStep(step) }}</span>
  </p>
</template>

<style scoped>
.steps {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0.2em 0.3em;
  font-weight: 700;
}

span {
  padding: 0 0.4em;
  border-radius: var(--space-2);
  background: var(--chip, var(--accent-soft));
}
</style>
