<script setup lang="ts">
import { Eye, Repeat, RotateCcw } from '@lucide/vue'
import { computed } from 'vue'
import { getCheckCode, type Attempt } from '@/classroom/attempts/attempt'
import type { Score } from '@/core/settings-codec'
import AppButton from '@/renderer/components/controls/AppButton.vue'
import { t } from '@/renderer/services/language'
import type { LoadedGame } from '@/renderer/session/loaded-games'
import { requireTeacherPin } from '@/renderer/stores/teacher-pin'
import { formatScore, getRankingRule } from '@/renderer/features/results/formatters'
import { startPractice } from './enter-code'
import LargeCode from './LargeCode.vue'
import FullScreenCard from './FullScreenCard.vue'
import PracticeNote from './PracticeNote.vue'

const { game, attempt } = defineProps<{
  gameId: string
  game: LoadedGame
  attempt: Attempt
  score: Score
  heading: string
}>()
const emit = defineEmits<{ review: [] }>()

const checkCode = computed(() => getCheckCode(attempt))

async function openReview() {
  if (game.store.isAssistanceLocked && !(await requireTeacherPin())) return
  game.store.updateContest({ revealed: true })
  emit('review')
}
</script>

<template>
  <FullScreenCard :heading>
    <p v-if="game.module.shareCodes?.getEndMessage?.()">{{ game.module.shareCodes.getEndMessage() }}</p>
    <strong class="score" data-score>{{ formatScore({ game: gameId, finished: true, ...score }) }}</strong>
    <div v-if="checkCode" class="check">
      <p>{{ t.codes.checkCode }}</p>
      <LargeCode :code="checkCode" :max-height-percent="21" data-check-code />
      <p>{{ t.codes.tellTeacher }}</p>
    </div>
    <PracticeNote v-else :attempt />
    <p class="ranking">
      {{ t.codes.code }}: <b data-code>{{ attempt.code }}</b> · {{ getRankingRule(gameId) }}
    </p>
    <template #actions>
      <AppButton :icon="Eye" @click="openReview">
        {{ game.store.isAssistanceLocked ? t.codes.showAnswers : t.codes.backToGame }}
      </AppButton>
      <AppButton :icon="Repeat" @click="startPractice(game.store)">{{ t.codes.startPractice }}</AppButton>
      <AppButton :icon="RotateCcw" @click="game.store.startNewGame()">{{ t.shell.newGame }}</AppButton>
    </template>
  </FullScreenCard>
</template>

<style scoped>
.score {
  font-size: min(4cqw, 9cqh);
  font-weight: 900;
}

.check {
  padding: var(--space-3) var(--space-5);
  border-radius: var(--radius-large);
  background: var(--accent-soft);
  font-size: var(--text-large);
}

.ranking {
  font-size: 1rem;
  color: var(--muted);
}
</style>
