<script setup lang="ts">
import { Info, TriangleAlert } from '@lucide/vue'

defineProps<{ isError?: boolean }>()
</script>

<template>
  <div class="notice" :class="{ error: isError }" :role="isError ? 'alert' : 'status'">
    <component :is="isError ? TriangleAlert : Info" aria-hidden="true" />
    <div><slot /></div>
  </div>
</template>

<style scoped>
.notice {
  display: flex;
  gap: var(--space-2);
  padding: var(--space-2) var(--space-3);
  border-radius: var(--radius);
  background: var(--sunken);
  overflow-wrap: anywhere;
}

.error {
  background: var(--danger-soft);
}

.error > svg {
  color: var(--danger);
}
</style>
