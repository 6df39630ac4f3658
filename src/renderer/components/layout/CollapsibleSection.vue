<script setup lang="ts">
import { ChevronRight } from '@lucide/vue'

defineProps<{ title: string }>()
</script>

<template>
  <details>
    <summary><ChevronRight aria-hidden="true" />{{ title }}</summary>
    <div class="stack"><slot /></div>
  </details>
</template>

<style scoped>
summary {
  display: flex;
  align-items: center;
  gap: var(--space-1);
  min-height: var(--target);
  border-radius: var(--radius);
  font-weight: 800;
  cursor: pointer;
}

[open] > summary > svg {
  rotate: 90deg;
}
</style>
