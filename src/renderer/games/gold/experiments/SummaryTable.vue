<script setup lang="ts">
import { Eye } from '@lucide/vue'
import { formatEstimate, METRICS } from '@/games/gold/experiments/tables'
import type { EntrantSummary } from '@/games/gold/experiments/stats-accumulator'
import AppButton from '@/renderer/components/controls/AppButton.vue'
import { formatNumber, t } from '@/renderer/services/language'

const EXTREME_GAME_KEYS = ['best', 'worst'] as const

const { summaries } = defineProps<{ names: readonly string[]; summaries: readonly EntrantSummary[] }>()
defineEmits<{ watch: [index: number] }>()

const hasMostWins = ({ wins }: EntrantSummary) => summaries.every((other) => other.wins <= wins)
</script>

<template>
  <table :aria-label="t.gold.lab.results">
    <thead>
      <tr>
        <th>{{ t.gold.lab.columns.strategy }}</th>
        <th v-for="metric in METRICS" :key="metric" class="measure">{{ t.gold.lab.columns[metric] }}</th>
        <th v-for="gameKey in EXTREME_GAME_KEYS" :key="gameKey">{{ t.gold.lab.notable[gameKey] }}</th>
      </tr>
    </thead>
    <tbody>
      <tr
        v-for="(summary, entrantIndex) in summaries"
        :key="entrantIndex"
        :class="{ leads: hasMostWins(summary) }"
      >
        <th scope="row" :title="names[entrantIndex]">{{ names[entrantIndex] }}</th>
        <td v-for="metric in METRICS" :key="metric">
          <strong>{{ formatEstimate(t.gold, metric, summary[metric])[0] }}</strong>
          <small class="muted">{{ formatEstimate(t.gold, metric, summary[metric])[1] }}</small>
        </td>
        <td v-for="gameKey in EXTREME_GAME_KEYS" :key="gameKey">
          <AppButton
            variant="quiet"
            :icon="Eye"
            :aria-label="
              t.gold.lab.watchNotable(
                names[entrantIndex],
                t.gold.lab.notable[gameKey],
                formatNumber(summary[gameKey].gold),
              )
            "
            @click="$emit('watch', summary[gameKey].index)"
          >
            {{ formatNumber(summary[gameKey].gold) }}
          </AppButton>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped src="../components/table.css"></style>
<style scoped>
.measure {
  width: 19%;
}

th:first-child {
  overflow: hidden;
  text-align: left;
  text-overflow: ellipsis;
  white-space: nowrap;
}

tbody th {
  box-shadow: inset 0 -1px var(--line);
}

tbody th,
strong {
  font-size: var(--text-large);
  font-weight: 800;
}

small {
  display: block;
}

td:has(button) {
  padding: 0;
}

.leads {
  background: var(--accent-soft);
}
</style>
