<script setup lang="ts">
import { formatNumber } from '@/renderer/services/language'

defineProps<{ label: string; done: number; total: number }>()
</script>

<template>
  <label class="field-label">
    {{ label }} {{ formatNumber(done) }} / {{ formatNumber(total) }}
    <progress :value="done" :max="total" />
  </label>
</template>

<style scoped>
progress {
  display: block;
  width: 100%;
  height: var(--space-3);
  margin-top: var(--space-1);
  overflow: hidden;
  border-radius: var(--radius);
  appearance: none;
}

progress::-webkit-progress-bar {
  background: var(--sunken);
}

progress::-webkit-progress-value {
  background: var(--accent);
}
</style>
