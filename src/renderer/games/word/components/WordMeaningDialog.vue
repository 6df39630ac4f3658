<script setup lang="ts">
import { computedAsync } from '@vueuse/core'
import AppDialog from '@/renderer/components/layout/AppDialog.vue'
import InlineNotice from '@/renderer/components/display/InlineNotice.vue'
import { t } from '@/renderer/services/language'
import { useDictionaryStore } from '../dictionary-store'
import { readMeaning } from '../meanings'

const { word } = defineProps<{ word: string }>()
const emit = defineEmits<{ close: [] }>()

const dictionaryStore = useDictionaryStore()
const meaning = computedAsync(() => readMeaning(word))
</script>

<template>
  <AppDialog v-if="meaning" :title="(meaning.ok && meaning.value?.spelling) || word" @close="emit('close')">
    <InlineNotice v-if="!meaning.ok" is-error>
      {{ t.wordMeanings.unreadable }} {{ t.common.fileError(meaning.error.path, meaning.error.code) }}
    </InlineNotice>
    <ol v-else-if="meaning.value" class="stack" lang="tr">
      <li v-for="sense in meaning.value.senses" :key="sense">
        {{ dictionaryStore.maskBlockedWords(sense) }}
      </li>
    </ol>
    <p v-else>{{ t.wordMeanings.noMeaning }}</p>
  </AppDialog>
</template>

<style scoped>
ol {
  gap: var(--space-2);
  margin: 0;
  padding-left: var(--space-5);
  font-size: var(--text-large);
}

li::marker {
  color: var(--accent);
  font-weight: 700;
}
</style>
