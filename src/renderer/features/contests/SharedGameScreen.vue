<script setup lang="ts">
// A contest's briefing and result replace the game screen, so that neither reveals the board.
import { Flag, Medal, Play } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { Attempt } from '@/classroom/attempts/attempt'
import AppButton from '@/renderer/components/controls/AppButton.vue'
import AppDialog from '@/renderer/components/layout/AppDialog.vue'
import type { GameEntry } from '@/renderer/games'
import { t } from '@/renderer/services/language'
import type { LoadedGame } from '@/renderer/session/loaded-games'
import { formatPlayerNames, getRankingRule } from '@/renderer/features/results/formatters'
import ContestResult from './ContestResult.vue'
import FullScreenCard from './FullScreenCard.vue'
import PracticeNote from './PracticeNote.vue'

const { game, attempt } = defineProps<{ game: LoadedGame & { entry: GameEntry }; attempt: Attempt }>()

const isReviewing = ref(false)
const isStopDialogOpen = ref(false)
const gameId = computed(() => game.entry.id)
const modeLabel = computed(() => (attempt.contest?.practice ? t.value.codes.practice : t.value.codes.contest))
const heading = computed(() => `${modeLabel.value} · ${formatPlayerNames(attempt.contest?.names ?? [])}`)

function stopContest() {
  isStopDialogOpen.value = false
  game.store.finalizeScore()
}
</script>

<template>
  <ContestResult
    v-if="attempt.contest && attempt.score && !isReviewing"
    :game-id
    :game
    :attempt
    :score="attempt.score"
    :heading
    @review="isReviewing = true"
  />
  <FullScreenCard v-else-if="attempt.contest?.begun === false" :heading>
    <p>
      {{ t.codes.code }}: <span class="code">{{ attempt.code }}</span>
    </p>
    <p>{{ getRankingRule(gameId) }}</p>
    <PracticeNote v-if="attempt.contest.practice" :attempt />
    <p v-else>{{ t.codes.contestDetail }}</p>
    <template #actions>
      <AppButton variant="primary" :icon="Play" @click="game.store.updateContest({ begun: true })">
        {{ t.codes.begin }}
      </AppButton>
    </template>
  </FullScreenCard>
  <div v-else class="shared-game">
    <div class="strip">
      <span class="muted">{{ t.codes.code }}</span>
      <strong data-code>{{ attempt.code }}</strong>
      <template v-if="attempt.contest">
        <b>{{ heading }}</b>
        <span class="muted ranking">{{ getRankingRule(gameId) }}</span>
        <AppButton
          v-if="game.store.isAssistanceLocked"
          variant="quiet"
          :icon="Flag"
          @click="isStopDialogOpen = true"
        >
          {{ t.codes.stop }}
        </AppButton>
        <AppButton v-else variant="quiet" :icon="Medal" @click="isReviewing = false">{{
          t.codes.result
        }}</AppButton>
      </template>
    </div>
    <component :is="game.module.screen" />
    <AppDialog v-if="isStopDialogOpen" :title="t.codes.stop" @close="isStopDialogOpen = false">
      <p>{{ t.codes.stopDetail }}</p>
      <template #actions>
        <AppButton @click="isStopDialogOpen = false">{{ t.shell.cancel }}</AppButton>
        <AppButton variant="primary" @click="stopContest">{{ t.codes.stopNow }}</AppButton>
      </template>
    </AppDialog>
  </div>
</template>

<style scoped>
.shared-game {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  gap: var(--space-2);
  height: 100%;
}

.strip {
  display: flex;
  align-items: center;
  gap: var(--space-3);
  padding-left: var(--space-4);
  border-radius: var(--radius);
  background: var(--accent-soft);
  white-space: nowrap;
}

.smart-board .shared-game {
  grid-template-rows: minmax(0, 1fr) auto;
}

.smart-board .strip {
  order: 1;
}

strong {
  flex: none;
  max-width: 40%;
  font: 800 var(--text-large) / 1.6 var(--font-mono);
}

b,
strong {
  overflow: hidden;
  text-overflow: ellipsis;
}

.ranking {
  flex: 1 0 36%;
  line-height: 1.1;
  white-space: normal;
}

.code {
  font: 800 1.25em var(--font-mono);
  color: var(--accent);
}
</style>
