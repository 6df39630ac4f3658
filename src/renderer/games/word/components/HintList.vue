<script setup lang="ts">
import { computedAsync } from '@vueuse/core'
import { toUpperTurkish } from '@/games/word/alphabet'
import type { HintStep } from '@/games/word/game'
import { findClue, WORD_MASK } from '@/games/word/hints'
import { t } from '@/renderer/services/language'
import { useDictionaryStore } from '../dictionary-store'
import { findMeaning } from '../meanings'

const { steps, word } = defineProps<{ steps: readonly HintStep[]; word: string }>()

const dictionaryStore = useDictionaryStore()
const clue = computedAsync(() => findClue(word, findMeaning))
</script>

<template>
  <ol :aria-label="t.word.hints" aria-live="polite" tabindex="0">
    <li v-for="step in steps" :key="step">
      {{ t.word.hint(step, toUpperTurkish(word), dictionaryStore.maskBlockedWords(clue ?? WORD_MASK)) }}
    </li>
  </ol>
</template>

<style scoped>
ol {
  min-height: 0;
  padding: var(--space-2) var(--space-5);
  overflow: auto;
  border-radius: var(--radius);
  background: var(--gold-soft);
  font-size: var(--text-large);
  font-weight: 700;
  list-style: none;
}
</style>
