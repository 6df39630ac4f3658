<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { computed, ref, useTemplateRef } from 'vue'
import type { WorksheetRequest, Worksheet } from '@/classroom/worksheets/worksheet'
import { t } from '@/renderer/services/language'
import DeferredRender from '@/renderer/components/layout/DeferredRender.vue'
import PaginationControls from '@/renderer/components/controls/PaginationControls.vue'
import type { WorksheetTemplate } from '@/renderer/session/worksheet-template'
import AnswerKeyPage from './AnswerKeyPage.vue'
import WorksheetPage from './WorksheetPage.vue'

const { sheets, answerKeyPages } = defineProps<{
  request: WorksheetRequest
  template: WorksheetTemplate
  sheets: Worksheet[]
  answerKeyPages: Worksheet[][]
}>()

/** Size of an A4 page in CSS pixels, including the gap around it. */
const PAGE_SIZE = { width: 830, height: 1135 }

const sheetIndex = ref(0)
const answerKeyPage = computed(() => answerKeyPages.find((page) => page.includes(sheets[sheetIndex.value])))
const { width, height } = useElementSize(useTemplateRef('viewport'))
const scale = computed(() =>
  Math.min(width.value / (PAGE_SIZE.width * (answerKeyPage.value ? 2 : 1)), height.value / PAGE_SIZE.height),
)
</script>

<template>
  <section class="preview" :aria-label="t.worksheets.preview">
    <div ref="viewport" class="viewport">
      <div class="spread" :style="{ transform: `translate(-50%, -50%) scale(${scale})` }">
        <WorksheetPage :request :template :sheet="sheets[sheetIndex]" />
        <DeferredRender
          ><AnswerKeyPage v-if="answerKeyPage" :request :template :sheets="answerKeyPage"
        /></DeferredRender>
      </div>
    </div>
    <PaginationControls v-model="sheetIndex" :page-count="sheets.length"
      >{{ t.worksheets.sheet(sheetIndex + 1) }} / {{ sheets.length }}</PaginationControls
    >
  </section>
</template>

<style scoped>
.preview {
  display: grid;
  grid-template-rows: minmax(0, 1fr) auto;
  gap: var(--space-2);
}

.viewport {
  position: relative;
  overflow: hidden;
}

.spread {
  position: absolute;
  top: 50%;
  left: 50%;
  display: flex;
  gap: 8mm;
}

.spread > :deep(*) {
  box-shadow: 0 0 0 2px var(--line);
}
</style>
