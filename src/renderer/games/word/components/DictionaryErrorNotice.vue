<script setup lang="ts">
import AppButton from '@/renderer/components/controls/AppButton.vue'
import InlineNotice from '@/renderer/components/display/InlineNotice.vue'
import { t } from '@/renderer/services/language'
import { useDictionaryStore } from '../dictionary-store'
import type { DictionaryError } from '../load-dictionary'

defineProps<{ error: DictionaryError }>()

const dictionaryStore = useDictionaryStore()
</script>

<template>
  <div class="dictionary-error card stack">
    <InlineNotice is-error>
      <h2>{{ error === 'corrupt' ? t.word.dictionaryCorrupt : t.word.dictionaryMissing }}</h2>
      <p v-if="error !== 'corrupt'">{{ t.common.fileError(error.path, error.code) }}</p>
      <p>{{ t.word.dictionaryRemedy }}</p>
    </InlineNotice>
    <AppButton variant="primary" @click="dictionaryStore.ensureFullyLoaded()">{{ t.word.retry }}</AppButton>
  </div>
</template>

<style scoped>
.dictionary-error {
  align-items: center;
  justify-content: center;
  height: 100%;
  padding: var(--space-5);
}
</style>
