<script setup lang="ts">
// The default slot renders the illustration for the step at `index`.
defineProps<{ steps: readonly { title: string; text: string }[] }>()
</script>

<template>
  <ol class="columns">
    <li v-for="(step, index) in steps" :key="index" class="stack">
      <div class="picture" aria-hidden="true"><slot :index /></div>
      <h3>{{ index + 1 }}. {{ step.title }}</h3>
      <p>{{ step.text }}</p>
    </li>
  </ol>
</template>

<style scoped>
ol {
  gap: var(--space-4);
  padding: 0;
  list-style: none;
}

li {
  gap: var(--space-2);
}

.picture {
  display: flex;
  align-items: center;
  justify-content: center;
  height: 10rem;
  padding: var(--space-3);
  border-radius: var(--radius);
  background: var(--accent-soft);
}

.picture > :deep(svg) {
  width: 100%;
  height: 100%;
}
</style>
