<script setup lang="ts">
import { refThrottled } from '@vueuse/core'
import { computed, ref } from 'vue'
import { isBestProbability, type ReviewedShot } from '@/games/battleship/review'
import AppDialog from '@/renderer/components/layout/AppDialog.vue'
import type { ChartData } from '@/renderer/components/charts/chart-data'
import ChartView from '@/renderer/components/charts/ChartView.vue'
import RadioGroup from '@/renderer/components/controls/RadioGroup.vue'
import { formatPercent } from '@/renderer/services/language'
import ProgressBar from '@/renderer/components/display/ProgressBar.vue'
import { useSideLabels } from '../side-labels'
import { messages } from '../messages'

const REDRAW_INTERVAL_MS = 400

const { reviewedShots, totalShotCount } = defineProps<{
  reviewedShots: readonly ReviewedShot[]
  totalShotCount: number
}>()
defineEmits<{ close: [] }>()

const sideLabels = useSideLabels()
const reviewMessages = computed(() => messages.value.analysis.review)
const selectedSide = ref(0)
const sideOptions = computed(() => sideLabels.value.shooters.map((label, value) => ({ label, value })))

const throttledShots = refThrottled(
  computed(() => reviewedShots),
  REDRAW_INTERVAL_MS,
)
const getShotsBySide = (side: number) =>
  throttledShots.value.filter(({ side: shooterSide }) => shooterSide === side)
const shots = computed(() => getShotsBySide(selectedSide.value))
const shotNumbers = computed(() =>
  Array.from({ length: Math.ceil(totalShotCount / 2) }, (_, index) => index + 1),
)

const layoutCountChart = computed<ChartData>(() => ({
  kind: 'line',
  isLogarithmic: true,
  yMin: 1,
  xTitle: reviewMessages.value.shot,
  labels: [0, ...shotNumbers.value],
  series: sideLabels.value.shooters.map((label, side) => ({
    label,
    values: getShotsBySide(side).flatMap((shot, index) =>
      index === 0 ? [shot.layoutCountBefore, shot.layoutCountAfter] : shot.layoutCountAfter,
    ),
  })),
}))

const probabilityChart = computed<ChartData>(() => ({
  kind: 'line',
  yMin: 0,
  yMax: 1,
  formatValue: formatPercent,
  xTitle: reviewMessages.value.shot,
  labels: shotNumbers.value,
  series: [
    { label: reviewMessages.value.selectedCell, values: shots.value.map(({ probability }) => probability) },
    {
      label: reviewMessages.value.bestCell,
      values: shots.value.map(({ bestProbability }) => bestProbability),
    },
  ],
}))
</script>

<template>
  <AppDialog :title="reviewMessages.title" wide @close="$emit('close')">
    <div class="charts columns">
      <section class="stack">
        <h3>{{ reviewMessages.layoutsLeft }}</h3>
        <ChartView :label="reviewMessages.layoutsLeft" :data="layoutCountChart" />
        <p>{{ reviewMessages.logScale }}</p>
        <ProgressBar
          v-if="reviewedShots.length < totalShotCount"
          :label="reviewMessages.progress"
          :done="reviewedShots.length"
          :total="totalShotCount"
        />
      </section>
      <section class="stack">
        <h3>{{ reviewMessages.probabilities }}</h3>
        <ChartView :label="reviewMessages.probabilities" :data="probabilityChart" />
        <p>
          {{
            reviewMessages.summary(
              shots.filter(({ probability, bestProbability }) =>
                isBestProbability(probability, bestProbability),
              ).length,
              shots.length,
            )
          }}
        </p>
        <RadioGroup
          v-model="selectedSide"
          :label="reviewMessages.shooter"
          :options="sideOptions"
          hide-label
        />
      </section>
    </div>
  </AppDialog>
</template>

<style scoped>
.charts {
  --chart-height: 25rem;
  gap: var(--space-5);
}
</style>
