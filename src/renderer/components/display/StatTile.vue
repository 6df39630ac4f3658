<script setup lang="ts">
import { formatNumber } from '@/renderer/services/language'

defineProps<{ label: string; value: number | string }>()
</script>

<template>
  <p class="stat">
    <strong>{{ typeof value === 'number' ? formatNumber(value) : value }}</strong>
    <span class="muted">{{ label }}</span>
  </p>
</template>

<style scoped>
.stat {
  display: flex;
  flex-direction: column;
  padding: var(--space-2) var(--space-1);
  border-radius: var(--radius);
  background: var(--accent-soft);
  line-height: 1.15;
  text-align: center;
}

strong {
  font-size: var(--text-title);
}
</style>
