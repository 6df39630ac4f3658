<script setup lang="ts">
// A full-screen card in large type. It takes focus on mount, so that Tab reaches its buttons first.
import { onMounted, useTemplateRef } from 'vue'

defineProps<{ heading: string }>()

const title = useTemplateRef('title')
onMounted(() => title.value?.focus())
</script>

<template>
  <section class="full-screen-card card" :aria-label="heading">
    <div class="content">
      <h2 ref="title" tabindex="-1">{{ heading }}</h2>
      <slot />
    </div>
    <div class="actions"><slot name="actions" /></div>
  </section>
</template>

<style scoped>
.full-screen-card {
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  gap: var(--space-3);
  height: 100%;
  padding: var(--space-5);
  container-type: size;
}

.content {
  display: grid;
  place-content: center;
  justify-items: center;
  gap: var(--space-4);
  font-size: var(--text-title);
  text-align: center;
  text-wrap: balance;
}

/* Limits the heading, so that long names leave space for the code. */
h2 {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
  font-size: var(--text-hero);
  outline: none;
  overflow-wrap: anywhere;
}

.actions {
  display: flex;
  justify-content: center;
  gap: var(--space-3);
  font-size: var(--text-large);
}
</style>
