<script setup lang="ts">
// A word that opens its definition on click. A blocked word is masked with dots.
import { ref } from 'vue'
import { t } from '@/renderer/services/language'
import { useDictionaryStore } from '../dictionary-store'
import MarkedWord from './MarkedWord.vue'
import WordMeaningDialog from './WordMeaningDialog.vue'

const { jokerAt = null } = defineProps<{ word: string; jokerAt?: number | null }>()

const dictionaryStore = useDictionaryStore()
const isOpen = ref(false)
</script>

<template>
  <span v-if="dictionaryStore.isBlocked(word)" role="img" :aria-label="t.word.blockedWord">{{
    dictionaryStore.maskBlockedWords(word)
  }}</span>
  <button v-else class="chip" aria-haspopup="dialog" @click="isOpen = true">
    <MarkedWord :word :joker-at /><slot />
  </button>
  <Teleport v-if="isOpen" to="#app"><WordMeaningDialog :word @close="isOpen = false" /></Teleport>
</template>

<style scoped>
.chip {
  display: inline-flex;
  align-items: center;
  justify-content: center;
  gap: var(--space-2);
  min-width: var(--target);
  min-height: var(--target);
  padding: 0 var(--space-3);
  border: 0;
  border-radius: var(--radius);
  background: var(--chip, transparent);
  color: inherit;
}

.chip:hover {
  background: var(--gold-soft);
}
</style>
