<script setup lang="ts">
import { computed, ref } from 'vue'
import GameLayout from '@/renderer/session/GameLayout.vue'
import DictionaryErrorNotice from '@/renderer/games/word/components/DictionaryErrorNotice.vue'
import { useDictionaryStore } from '@/renderer/games/word/dictionary-store'
import AnswerStage from './AnswerStage.vue'
import FinalScoreboard from './FinalScoreboard.vue'
import QuizPanel from './QuizPanel.vue'
import QuizSetup from './QuizSetup.vue'
import RevealStage from './RevealStage.vue'
import SoloNumbers from './SoloNumbers.vue'
import SoloSummary from './SoloSummary.vue'
import SoloWord from './SoloWord.vue'
import { useQuizStore } from '../store'
import ThinkingStage from './ThinkingStage.vue'

const store = useQuizStore()
const dictionaryStore = useDictionaryStore()
const isSetupOpen = ref(false)
store.timer.runWhileVisible(() => !isSetupOpen.value && !dictionaryStore.loadError)

const phase = computed(() => store.snapshot.phase)
const question = computed(() => store.snapshot.question)
</script>

<template>
  <GameLayout
    :is-finished="phase === 'finished'"
    @new-game="store.startNewGame()"
    @setup="isSetupOpen = true"
  >
    <DictionaryErrorNotice v-if="dictionaryStore.loadError" :error="dictionaryStore.loadError" />
    <SoloSummary v-else-if="phase === 'finished' && store.snapshot.isSolo" />
    <FinalScoreboard v-else-if="phase === 'finished'" />
    <RevealStage v-else-if="phase === 'revealed'" />
    <AnswerStage v-else-if="phase === 'answering'" />
    <ThinkingStage v-else-if="phase === 'ready' || store.isPaused || !store.snapshot.isSolo" />
    <SoloWord v-else-if="question.kind === 'word'" :rack="question.rack" />
    <SoloNumbers v-else :puzzle="question" />
    <QuizSetup v-if="isSetupOpen" @close="isSetupOpen = false" />
    <template #panel><QuizPanel /></template>
  </GameLayout>
</template>
