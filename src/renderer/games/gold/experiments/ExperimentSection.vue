<script setup lang="ts">
import { FlaskConical } from '@lucide/vue'
import { t } from '@/renderer/services/language'
import ExperimentPanel from './ExperimentPanel.vue'
import ExperimentReportView from './ExperimentReportView.vue'
import { useExperimentStore } from './store'

const experimentStore = useExperimentStore()
</script>

<template>
  <div v-if="experimentStore.isLoaded" class="with-panel">
    <ExperimentReportView
      v-if="experimentStore.report"
      :experiment="experimentStore.report.experiment"
      :results="experimentStore.report.findings"
    />
    <div v-else class="card intro">
      <FlaskConical aria-hidden="true" />
      <h2>{{ t.gold.lab.question }}</h2>
      <ol class="stack">
        <li v-for="line in t.gold.lab.intro" :key="line">{{ line }}</li>
      </ol>
    </div>
    <ExperimentPanel />
  </div>
</template>

<style scoped>
.intro {
  display: grid;
  place-content: center;
  justify-items: center;
  gap: var(--space-5);
  padding: var(--space-5);
  font-size: var(--text-large);
}

svg {
  font-size: 5rem;
  color: var(--accent);
}

h2 {
  font-size: var(--text-title);
}
</style>
