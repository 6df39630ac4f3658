<script setup lang="ts">
// Previous and next buttons. The default slot holds the current page's label.
import { ChevronLeft, ChevronRight } from '@lucide/vue'
import AppButton from './AppButton.vue'
import { t } from '@/renderer/services/language'

defineProps<{ pageCount: number }>()
/** Zero-based. */
const pageIndex = defineModel<number>({ required: true })
</script>

<template>
  <div class="pagination">
    <AppButton
      :icon="ChevronLeft"
      :label="t.records.previousPage"
      :disabled="pageIndex === 0"
      @click="pageIndex--"
    />
    <strong role="status"><slot /></strong>
    <AppButton
      :icon="ChevronRight"
      :label="t.records.nextPage"
      :disabled="pageIndex === pageCount - 1"
      @click="pageIndex++"
    />
  </div>
</template>

<style scoped>
.pagination {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: var(--space-4);
}
</style>
