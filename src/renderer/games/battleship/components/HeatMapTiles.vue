<script setup lang="ts">
// Colors the unshot cells by ship probability, with one SVG path per shade.
// Blank tiles are shown while a map is computed, so that the board does not flicker after each shot.
import { computed } from 'vue'
import { toCoordinates } from '@/core/grid'
import { BOARD, CELLS } from '@/games/battleship/fleet'
import {
  getBestProbability,
  isBestProbability,
  type ProbabilityMap,
  type ViewSnapshot,
} from '@/games/battleship/review'

const MAX_SHADE = 12

const { snapshot, probabilityMap } = defineProps<{
  snapshot: ViewSnapshot
  probabilityMap?: ProbabilityMap
}>()

const TILE_PATHS = CELLS.map((cell) => {
  const [row, column] = toCoordinates(BOARD, cell)
  return `M${column + 0.16} ${row + 0.04}h.68q.12 0 .12 .12v.68q0 .12-.12 .12h-.68q-.12 0-.12-.12v-.68q0-.12 .12-.12z`
})

const getShadeColor = (intensity: number) => `hsl(${52 - 36 * intensity} 95% ${90 - 28 * intensity}%)`

const paths = computed(() => {
  const bestProbability = probabilityMap ? getBestProbability(snapshot, probabilityMap) : 1
  const shades = Array.from({ length: MAX_SHADE + 1 }, () => '')
  let bestCellsPath = ''
  for (const cell of CELLS) {
    if (snapshot.marks[cell] !== 'unknown' || probabilityMap?.probabilities[cell] === 0) continue
    const probability = probabilityMap?.probabilities[cell] ?? 0
    shades[Math.round(MAX_SHADE * (probability / bestProbability) ** 2)] += TILE_PATHS[cell]
    if (isBestProbability(probability, bestProbability)) bestCellsPath += TILE_PATHS[cell]
  }
  return { shades, bestCellsPath }
})
</script>

<template>
  <path v-for="(d, shade) in paths.shades" :key="shade" :d :fill="getShadeColor(shade / MAX_SHADE)" />
  <path :d="paths.bestCellsPath" fill="none" stroke="var(--glaze-ink)" stroke-width=".075" />
</template>
