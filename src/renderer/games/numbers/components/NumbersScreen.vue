<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Settings } from '@/games/numbers/initial-state'
import GameLayout from '@/renderer/session/GameLayout.vue'
import { t } from '@/renderer/services/language'
import RoundsPanel from '@/renderer/session/rounds/RoundsPanel.vue'
import SetupDialog from '@/renderer/components/layout/SetupDialog.vue'
import NumbersBoard from './NumbersBoard.vue'
import NumbersFields from './NumbersFields.vue'
import NumbersSummary from './NumbersSummary.vue'
import ScoreBands from './ScoreBands.vue'
import { useNumbersStore } from '../store'

const store = useNumbersStore()

/** The setup form's copy of the settings; `undefined` while the form is closed. */
const form = ref<Settings>()
store.timer.runWhileVisible(() => !form.value)

const scores = computed(() => store.snapshot.rounds.map(({ endReason, score }) => endReason && score))

function startGame() {
  void store.startNewGame(form.value && { ...form.value })
  form.value = undefined
}
</script>

<template>
  <GameLayout
    :is-finished="store.isFinished"
    @new-game="store.startNewGame()"
    @setup="form = { ...store.settings }"
  >
    <NumbersSummary v-if="store.isFinished" />
    <NumbersBoard v-else :key="`${store.metadata.seed} ${scores.length}`" />
    <SetupDialog v-if="form" @start="startGame" @close="form = undefined">
      <NumbersFields v-model="form" />
    </SetupDialog>

    <template #panel>
      <RoundsPanel
        :total-score="store.snapshot.score"
        :scores
        :round-count="store.settings.roundCount"
        :is-finished="store.isFinished"
        :timer="store.timer"
      >
        <ScoreBands :current-score="store.snapshot.result.score" />
        <template #round="{ index }"
          >{{ t.numbers.target }} {{ store.snapshot.rounds[index].puzzle.target }}</template
        >
      </RoundsPanel>
    </template>
  </GameLayout>
</template>
