<script setup lang="ts">
// Renders the first `pageCount` pages of a print job: the worksheets, then the answer key.
import type { WorksheetRequest, Worksheet } from '@/classroom/worksheets/worksheet'
import { language } from '@/renderer/services/language'
import type { WorksheetTemplate } from '@/renderer/session/worksheet-template'
import AnswerKeyPage from './AnswerKeyPage.vue'
import WorksheetPage from './WorksheetPage.vue'

defineProps<{
  request: WorksheetRequest
  template: WorksheetTemplate
  sheets: Worksheet[]
  answerKeyPages: Worksheet[][]
  pageCount: number
}>()
</script>

<template>
  <Teleport to="body">
    <div class="print-pages" :lang="language">
      <WorksheetPage
        v-for="sheet in sheets.slice(0, pageCount)"
        :key="sheet.code"
        :request
        :template
        :sheet
      />
      <AnswerKeyPage
        v-for="page in answerKeyPages.slice(0, Math.max(0, pageCount - sheets.length))"
        :key="page[0].number"
        :request
        :template
        :sheets="page"
      />
    </div>
  </Teleport>
</template>
