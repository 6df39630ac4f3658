<script setup lang="ts">
// One player's word input. The default slot renders below the message, and the `beside` slot next to it.
import { Eraser, Shuffle, Star } from '@lucide/vue'
import { ref, useTemplateRef, watch } from 'vue'
import { ALPHABET, isSpelledInAlphabet, normalizeWord, toUpperTurkish } from '@/games/word/alphabet'
import { setJokerLetter } from '@/games/word/word-input'
import type { Verdict } from '@/games/word/game'
import AppButton from '@/renderer/components/controls/AppButton.vue'
import { useBoardKeys } from '@/renderer/components/board/board-keys'
import BoardActions from '@/renderer/components/board/BoardActions.vue'
import InlineNotice from '@/renderer/components/display/InlineNotice.vue'
import KeyPad from '@/renderer/components/controls/KeyPad.vue'
import { t } from '@/renderer/services/language'
import TileLayout from './TileLayout.vue'
import type { WordEntry } from '../word-entry'

const { entry, isBuilding, shortcuts } = defineProps<{
  entry: WordEntry
  rack: string
  rackSize: number
  isBuilding: boolean
  message: readonly string[]
  /** Handlers by `KeyboardEvent.key`, for Enter and any additional keys. */
  shortcuts: Partial<Record<string, () => unknown>>
  verdict?: Verdict
}>()

const isJokerPickerOpen = ref(false)

function closeJokerPicker() {
  isJokerPickerOpen.value = false
  focusBoard()
}

watch(() => isBuilding, closeJokerPicker, { flush: 'post' })

function typeLetter(letter: string) {
  if (!isJokerPickerOpen.value || !isSpelledInAlphabet(letter)) return entry.typeLetter(letter)
  entry.setInput(setJokerLetter(entry.input, letter))
  closeJokerPicker()
}

// `key` is the character produced by the keyboard layout, so Turkish Q and F layouts need no special case.
const focusBoard = useBoardKeys(useTemplateRef('board'), (event) => {
  const { key, repeat, target } = event
  const shortcut = shortcuts[key]
  if (target instanceof HTMLButtonElement && (key === ' ' || key === 'Enter')) return
  if (shortcut) {
    if (!repeat) shortcut()
  } else if (!isBuilding) return
  else if (key === ' ') entry.shuffleTiles()
  else if (key === 'Backspace') entry.setInput(entry.input.slice(0, -1))
  else if (key === 'Escape' && isJokerPickerOpen.value) closeJokerPicker()
  else if (key.length === 1) typeLetter(normalizeWord(key))
  else return
  event.preventDefault()
  focusBoard()
})
</script>

<template>
  <section
    ref="board"
    class="word-builder card stack"
    :style="{ '--letters': rackSize }"
    tabindex="-1"
    :aria-label="t.word.board"
    @pointerup="focusBoard"
  >
    <TileLayout :entry :rack :rack-size :verdict :disabled="!isBuilding"><slot name="overlay" /></TileLayout>

    <div class="sheet stack">
      <div class="feedback">
        <InlineNotice v-if="entry.moveError" is-error>{{ t.word.moveError(entry.moveError) }}</InlineNotice>
        <div v-else class="message" role="status">
          <p v-for="line in isJokerPickerOpen ? [t.word.chooseJoker] : message" :key="line">{{ line }}</p>
        </div>
        <slot name="beside" />
      </div>
      <KeyPad
        v-if="isJokerPickerOpen"
        :label="t.word.chooseJoker"
        :keys="toUpperTurkish(ALPHABET)"
        @press="typeLetter(normalizeWord($event))"
      />
      <slot v-else />
    </div>

    <BoardActions>
      <AppButton
        :icon="Eraser"
        :disabled="!isBuilding || entry.input.length === 0"
        @click="entry.setInput([])"
        >{{ t.word.clear }}</AppButton
      >
      <AppButton :icon="Shuffle" :disabled="!isBuilding" @click="entry.shuffleTiles">{{
        t.word.shuffle
      }}</AppButton>
      <AppButton
        class="joker"
        :icon="Star"
        :disabled="!isBuilding"
        :aria-expanded="isJokerPickerOpen"
        @click="isJokerPickerOpen = !isJokerPickerOpen"
        >{{ t.word.joker }}</AppButton
      >
      <slot name="actions" />
    </BoardActions>
  </section>
</template>

<style scoped>
.word-builder {
  --tile: min(94cqw / (var(--letters) * 1.08 + 1.32), 14cqh);
  --key-height: 7.6cqh;

  height: 100%;
  padding: var(--space-4) var(--space-5);
  outline: none;
}

.sheet {
  flex: 1;
  align-items: center;
  justify-content: center;
  gap: var(--space-2);
  min-height: 0;
  padding: var(--space-2) var(--space-3);
  border-radius: var(--radius-large);
  background: var(--paper);
  text-align: center;
}

/* On a smart board the text moves to the top, while the joker keypad stays within reach. */
.smart-board .sheet:not(:has(.keys)) {
  order: -1;
}

.feedback {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: var(--space-2) var(--space-4);
}

.feedback:only-child {
  --text-title: 2rem;

  flex-direction: column;
}

.notice,
.message {
  font-size: var(--text-large);
}

.message {
  color: var(--muted);
}

.message > :first-child {
  color: var(--ink);
  font-size: var(--text-title);
  font-weight: 800;
}

.keys :deep(.button) {
  background: var(--gold-soft);
}

.word-builder .button.joker,
.word-builder .button.joker:enabled:hover {
  border-color: transparent;
  background: var(--glaze-gold);
  color: var(--glaze-ink);
}
</style>
