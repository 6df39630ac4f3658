<script setup lang="ts">
// Summary of a round-based game: the total score, and a table whose rows come from the default slot.
import { t } from '@/renderer/services/language'

defineProps<{ totalScore: number; note: string; headings: readonly string[] }>()
</script>

<template>
  <section class="summary card stack" tabindex="0" :aria-label="t.rounds.finished">
    <h2>{{ t.rounds.total(totalScore) }}</h2>
    <p>{{ note }}</p>
    <table>
      <thead>
        <tr>
          <th v-for="heading in headings" :key="heading">{{ heading }}</th>
        </tr>
      </thead>
      <tbody>
        <slot />
      </tbody>
    </table>
  </section>
</template>

<style scoped>
.summary {
  height: 100%;
  padding: var(--space-5);
  overflow: auto;
  font-size: var(--text-large);
  text-align: center;
}

h2 {
  margin-top: auto;
  color: var(--accent);
  font-size: var(--text-hero);
}

table {
  margin: var(--space-4) 0 auto;
  border-collapse: collapse;
}

th {
  color: var(--muted);
  font-size: 1rem;
}

th,
:slotted(td) {
  padding: var(--space-2) var(--space-3);
  border-bottom: 1px solid var(--line);
}
</style>
