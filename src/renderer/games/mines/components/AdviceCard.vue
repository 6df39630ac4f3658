<script setup lang="ts">
import { computed } from 'vue'
import type { Advice } from '@/games/mines/advice'
import InlineNotice from '@/renderer/components/display/InlineNotice.vue'
import { formatPercent, t } from '@/renderer/services/language'
import type { HintStage } from '../hint-store'

const { advice, stage } = defineProps<{ advice: Advice; stage: HintStage }>()

const message = computed(() => {
  const messages = t.value.mines.advice
  if (advice.kind === 'too-hard') return messages.tooHard
  if (advice.kind === 'guess')
    return stage === 'move' ? messages.guess(formatPercent(advice.probability)) : messages.mustGuess
  if (stage !== 'where') return t.value.minesHints.explainReason(advice.hint.reason)
  return advice.hint.reason.kind === 'count' ? messages.whereCount : messages.where
})
</script>

<template>
  <InlineNotice class="advice">
    {{ message }}
    <strong v-if="advice.kind === 'deduction' && stage === 'move'">{{
      t.mines.advice.move(advice.hint.safe.length, advice.hint.mines.length)
    }}</strong>
  </InlineNotice>
</template>

<style scoped>
.notice.advice {
  background: var(--gold-soft);
}

strong {
  display: block;
  margin-top: var(--space-1);
}
</style>
