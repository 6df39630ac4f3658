<script setup lang="ts">
import { computed } from 'vue'
import { solvePuzzle } from '@/games/numbers/solver'
import { getRoundResult } from '@/games/numbers/tile-state'
import { t } from '@/renderer/services/language'
import RoundsSummary from '@/renderer/session/rounds/RoundsSummary.vue'
import StepChips from './StepChips.vue'
import { useNumbersStore } from '../store'

const store = useNumbersStore()

const rows = computed(() =>
  store.snapshot.rounds.map(({ puzzle, tileState, endReason, score }) => ({
    ...puzzle,
    score,
    closestValue: endReason === 'reveal' ? '–' : getRoundResult(tileState, puzzle).value,
    solution: solvePuzzle(puzzle).steps,
  })),
)
const exactHitCount = computed(
  () => rows.value.filter(({ closestValue, target }) => closestValue === target).length,
)
const headings = computed(() =>
  (['tiles', 'target', 'yourResult', 'score', 'solution'] as const).map(
    (messageKey) => t.value.numbers[messageKey],
  ),
)
</script>

<template>
  <RoundsSummary
    :total-score="store.snapshot.score"
    :note="t.numbers.exactHits(exactHitCount, rows.length)"
    :headings
  >
    <tr v-for="({ numbers, target, closestValue, score, solution }, index) in rows" :key="index">
      <td class="numbers">{{ numbers.join(' ') }}</td>
      <td class="figure">{{ target }}</td>
      <td class="figure">{{ closestValue }}</td>
      <td class="figure score">{{ score }}</td>
      <td>
        <StepChips :steps="solution" />
      </td>
    </tr>
  </RoundsSummary>
</template>

<style scoped>
.numbers {
  white-space: nowrap;
  word-spacing: 0.4em;
}

.figure {
  font-size: var(--text-title);
  font-weight: 800;
}

.score {
  color: var(--accent);
}
</style>
