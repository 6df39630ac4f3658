<script setup lang="ts">
import { computed } from 'vue'
import type { GradedAnswer } from '@/games/quiz/grading'
import { t } from '@/renderer/services/language'
import RoundsSummary from '@/renderer/session/rounds/RoundsSummary.vue'
import StepChips from '@/renderer/games/numbers/components/StepChips.vue'
import WordChip from '@/renderer/games/word/components/WordChip.vue'
import { useQuizStore } from '../store'

const store = useQuizStore()
const gradedAnswers = computed(() => store.snapshot.gradedAnswers.map(([soloAnswer]) => soloAnswer))

const sumScoresByKind = (kind: GradedAnswer['kind']) =>
  gradedAnswers.value.reduce(
    (total, gradedAnswer) => total + (gradedAnswer.kind === kind ? gradedAnswer.score : 0),
    0,
  )
</script>

<template>
  <RoundsSummary
    :total-score="store.snapshot.standings[0].score"
    :note="t.quiz.soloScoreBreakdown(sumScoresByKind('word'), sumScoresByKind('numbers'))"
    :headings="[t.rounds.round, t.quiz.yourAnswer, t.rounds.score]"
  >
    <tr v-for="(gradedAnswer, index) in gradedAnswers" :key="index">
      <td>{{ index + 1 }}</td>
      <td>
        <WordChip
          v-if="gradedAnswer.kind === 'word'"
          :word="gradedAnswer.word"
          :joker-at="gradedAnswer.jokerIndex"
        />
        <StepChips
          v-else-if="gradedAnswer.kind === 'numbers' && gradedAnswer.tileState.steps.length > 0"
          :steps="gradedAnswer.tileState.steps"
        />
        <template v-else>–</template>
      </td>
      <td>
        <strong>{{ gradedAnswer.score }}</strong>
      </td>
    </tr>
  </RoundsSummary>
</template>

<style scoped>
td {
  font-size: var(--text-title);
}
</style>
