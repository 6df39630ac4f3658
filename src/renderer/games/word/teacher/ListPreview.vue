<script setup lang="ts">
import type { ParsedWordList } from '@/games/word/teacher/parse-word-list'
import InlineNotice from '@/renderer/components/display/InlineNotice.vue'
import { t } from '@/renderer/services/language'
import { useDictionaryStore } from '../dictionary-store'

defineProps<{ parsedList: ParsedWordList }>()

const dictionaryStore = useDictionaryStore()
</script>

<template>
  <div class="preview">
    <section class="well" tabindex="0" :aria-label="t.wordTeacher.read(parsedList.wordCount)">
      <h3>{{ t.wordTeacher.read(parsedList.wordCount) }}</h3>
      <InlineNotice v-if="parsedList.wordCount === 0" is-error>{{ t.wordTeacher.nothingRead }}</InlineNotice>
      <p lang="tr">
        {{ dictionaryStore.maskBlockedWords(parsedList.previewWords.join(', ')) }}
      </p>
      <p v-if="parsedList.wordCount > parsedList.previewWords.length" class="muted">
        {{ t.wordTeacher.andMore(parsedList.wordCount - parsedList.previewWords.length) }}
      </p>
    </section>
    <section class="well" tabindex="0" :aria-label="t.wordTeacher.skipped(parsedList.skippedCount)">
      <h3>{{ t.wordTeacher.skipped(parsedList.skippedCount) }}</h3>
      <p v-for="({ line, text, reason }, index) in parsedList.previewSkipped" :key="index">
        <span class="muted">{{ t.wordTeacher.line(line) }}:</span>
        <strong>{{ dictionaryStore.maskBlockedWords(text) }}</strong>
        <span class="muted"> · {{ t.wordTeacher.wordErrors[reason] }}</span>
      </p>
      <p v-if="parsedList.skippedCount > parsedList.previewSkipped.length" class="muted">
        {{ t.wordTeacher.andMore(parsedList.skippedCount - parsedList.previewSkipped.length) }}
      </p>
    </section>
  </div>
</template>

<style scoped>
.preview {
  display: grid;
  grid-template: repeat(2, minmax(0, 1fr)) / minmax(0, 1fr);
  gap: var(--space-3);
  height: 25rem;
}
</style>
