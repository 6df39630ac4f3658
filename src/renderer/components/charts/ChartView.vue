<script setup lang="ts">
// A line or bar chart. `--chart-height` sets its height. Callers should also show the key values as text.
import { computedAsync, usePreferredDark, useWindowSize } from '@vueuse/core'
import { computed, onBeforeUnmount, useTemplateRef, watch } from 'vue'
import type { ChartData } from './chart-data'

const { data } = defineProps<{ label: string; data: ChartData }>()

const canvas = useTemplateRef('canvas')
const chartModule = computedAsync(() => import('./chart-renderer'))
const chart = computed(() => canvas.value && chartModule.value?.createChartRenderer(canvas.value))
const prefersDark = usePreferredDark()
const { width, height } = useWindowSize()

// Redraw on a theme change (CSS tokens) and on a window resize (rem size).
watch([chart, () => data, prefersDark, width, height], () => chart.value?.renderChart(data), {
  flush: 'post',
})
onBeforeUnmount(() => chart.value?.destroyChart())
</script>

<template>
  <div class="chart"><canvas ref="canvas" role="img" :aria-label="label" /></div>
</template>

<style scoped>
.chart {
  position: relative;
  flex: none;
  min-width: 0;
  height: var(--chart-height, 18rem);
  font-size: var(--text-small);
}
</style>
