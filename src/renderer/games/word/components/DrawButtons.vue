<script setup lang="ts">
// Overlays the word area, which is unused until all letters are drawn.
import { LETTER_KINDS } from '@/games/word/initial-state'
import { t } from '@/renderer/services/language'
import { useWordStore } from '../store'

const SAMPLE_LETTERS = { vowel: 'A E İ', consonant: 'K L M' }

const store = useWordStore()
</script>

<template>
  <div class="draw columns">
    <button v-if="store.snapshot.hasFixedRack" @click="store.drawLetter('vowel')">
      {{ t.word.openRack }}
    </button>
    <template v-else>
      <button
        v-for="(kind, index) in LETTER_KINDS"
        :key="kind"
        :class="kind"
        :title="t.word.drawKey(index + 1)"
        @click="store.drawLetter(kind)"
      >
        {{ t.word.kinds[kind] }}<small aria-hidden="true">{{ SAMPLE_LETTERS[kind] }}</small>
      </button>
    </template>
  </div>
</template>

<style scoped>
.draw {
  position: absolute;
  inset: -1px;
  gap: calc(var(--tile) * 0.16);
  padding-bottom: 0.3rem;
  background: var(--surface);
}

button {
  --colour: var(--turquoise);

  padding: 0;
  border: 0;
  border-radius: calc(var(--tile) * 0.25);
  background: var(--colour);
  box-shadow: 0 0.25rem 0 color-mix(in srgb, var(--colour) 60%, black);
  color: var(--on-accent);
  font-size: calc(var(--tile) * 0.42);
  font-weight: 900;
  line-height: 1.15;
}

.consonant {
  --colour: var(--cobalt);
}

button:active {
  translate: 0 0.25rem;
  box-shadow: none;
}

small {
  display: block;
  font-size: 0.55em;
  font-weight: 700;
}
</style>
