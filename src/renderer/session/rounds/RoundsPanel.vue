<script setup lang="ts">
// Side panel of a round-based game. `scores` has an entry per started round, undefined until it ends.
import { computed, useTemplateRef, watchPostEffect } from 'vue'
import type { RoundTimer } from './round-timer'
import CountdownTimer from './CountdownTimer.vue'
import { t } from '@/renderer/services/language'
import ResultCard from '@/renderer/components/display/ResultCard.vue'
import StatTile from '@/renderer/components/display/StatTile.vue'

const { scores } = defineProps<{
  totalScore: number
  scores: readonly (number | undefined)[]
  roundCount: number
  isFinished: boolean
  timer: RoundTimer
}>()

const currentRoundNumber = computed(() => scores.length)
const scoreList = useTemplateRef('scoreList')
watchPostEffect(() =>
  scoreList.value?.children[currentRoundNumber.value - 1].scrollIntoView({ block: 'nearest' }),
)
</script>

<template>
  <div class="columns">
    <StatTile :label="t.rounds.score" :value="totalScore" />
    <StatTile :label="t.rounds.round" :value="`${currentRoundNumber} / ${roundCount}`" />
  </div>
  <ResultCard v-if="isFinished" :title="t.rounds.finished" :is-win="totalScore > 0">{{
    t.rounds.total(totalScore)
  }}</ResultCard>
  <template v-else>
    <CountdownTimer :timer />
    <slot />
    <ol ref="scoreList" :aria-label="t.rounds.score" tabindex="0">
      <li
        v-for="(roundNumber, index) in roundCount"
        :key="roundNumber"
        :aria-current="roundNumber === currentRoundNumber"
      >
        <span class="muted">{{ roundNumber }}</span>
        <div><slot v-if="roundNumber <= currentRoundNumber" name="round" :index /></div>
        <strong>{{ scores[index] }}</strong>
      </li>
    </ol>
  </template>
</template>

<style scoped>
ol {
  min-height: var(--target);
  padding: 0;
  overflow: auto;
  list-style: none;
}

/* Treated as read-only content, even when it contains clickable words. */
.smart-board ol {
  order: -1;
}

li {
  display: grid;
  grid-template-columns: 1.5rem 1fr auto;
  align-items: center;
  height: var(--target);
  padding: 0 var(--space-3);
  border-bottom: 1px solid var(--line);
  font-size: var(--text-large);
}

li[aria-current='true'] {
  border-color: transparent;
  border-radius: var(--radius);
  background: var(--accent-soft);
}
</style>
