<script setup lang="ts">
import { SCORE_BANDS } from '@/games/numbers/puzzle'
import { t } from '@/renderer/services/language'

defineProps<{ currentScore: number }>()
</script>

<template>
  <ul>
    <li
      v-for="{ maxDistance, score } in SCORE_BANDS"
      :key="maxDistance"
      :aria-current="score === currentScore"
    >
      {{ t.numbers.scoreBand(maxDistance) }}<strong>{{ t.rounds.points(score) }}</strong>
    </li>
  </ul>
</template>

<style scoped>
ul {
  padding: var(--space-1);
  border-radius: var(--radius);
  background: var(--paper);
}

li {
  display: flex;
  justify-content: space-between;
  padding: var(--space-1) var(--space-2);
}

li[aria-current='true'] {
  border-radius: var(--space-2);
  background: var(--accent);
  color: var(--on-accent);
}
</style>
