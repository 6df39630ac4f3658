<script setup lang="ts">
import type { RankingEntry } from '@/classroom/results/ranking'
import { t } from '@/renderer/services/language'
import PagedList from '@/renderer/components/controls/PagedList.vue'
import { formatPlayerNames, formatScoreParts } from '../formatters'

const PAGE_SIZE = 8

defineProps<{ rankedResults: readonly RankingEntry[]; showClass: boolean }>()
</script>

<template>
  <p v-if="rankedResults.length === 0" class="dashboard-empty">{{ t.records.ranking.empty }}</p>
  <PagedList v-else v-slot="{ pageItems }" :items="rankedResults" :page-size="PAGE_SIZE">
    <ol :aria-label="t.records.ranking.section">
      <li v-for="{ rank, result } in pageItems" :key="result.id" :data-rank="rank">
        <strong class="rank">{{ rank ?? '–' }}</strong>
        <strong class="who" :class="{ pair: result.names.length > 1 }">
          {{ formatPlayerNames(result.names) }}</strong
        >
        <span v-if="showClass" class="class-name">{{ result.className }}</span>
        <span class="score"
          ><span v-for="part in formatScoreParts(result)" :key="part">{{ part }}</span></span
        >
      </li>
    </ol>
  </PagedList>
</template>

<style scoped>
ol {
  display: grid;
  flex: 1;
  grid-template: repeat(v-bind(PAGE_SIZE), 1fr) / minmax(0, 1fr);
  gap: var(--space-1);
  padding: 0;
  font-size: 2rem;
}

.smart-board ol {
  font-size: 1.5rem;
}

li {
  display: flex;
  align-items: center;
  gap: var(--space-3);
  padding: 0 var(--space-4) 0 var(--space-2);
  border-radius: var(--radius);
  background: var(--paper);
}

.rank {
  flex: none;
  min-width: 1.6em;
  border-radius: var(--radius);
  text-align: center;
}

[data-rank='1'] {
  background: var(--gold-soft);
}

:is([data-rank='1'], [data-rank='2'], [data-rank='3']) > .rank {
  background: var(--glaze-gold);
  color: var(--glaze-ink);
}

.who {
  flex: 1;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.class-name {
  max-width: 8rem;
  overflow: hidden;
  font-size: 1rem;
  color: var(--muted);
  white-space: nowrap;
}

.pair {
  max-height: 2.2em;
  font-size: 0.66em;
  line-height: 1.1;
  white-space: normal;
}

.score {
  display: grid;
  font-size: 0.8em;
  font-weight: 800;
  line-height: 1.05;
  color: var(--accent);
  text-align: right;
}

.score > :nth-child(2) {
  font-size: 0.7em;
  font-weight: 700;
  color: var(--muted);
}
</style>
