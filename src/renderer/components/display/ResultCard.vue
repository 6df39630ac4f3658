<script setup lang="ts">
import { Trophy } from '@lucide/vue'

defineProps<{ title: string; isWin?: boolean }>()
</script>

<template>
  <section class="result stack" :class="{ won: isWin }" role="status">
    <h2><Trophy v-if="isWin" aria-hidden="true" />{{ title }}</h2>
    <slot />
  </section>
</template>

<style scoped>
.result {
  gap: var(--space-2);
  padding: var(--space-3) var(--space-4);
  border: 2px solid var(--outline);
  border-radius: var(--radius);
  animation: arrive calc(2 * var(--motion)) ease-out;
}

.won {
  border-color: var(--accent);
  background: var(--accent-soft);
}

h2 {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  font-size: var(--text-title);
}

.won h2 {
  color: var(--accent);
}

@keyframes arrive {
  from {
    scale: 0.9;
  }
}
</style>
