<script setup lang="ts" generic="Item">
import { clamp } from '@vueuse/core'
import { computed, ref } from 'vue'
import { formatNumber } from '@/renderer/services/language'
import DeferredRender from '../layout/DeferredRender.vue'
import PaginationControls from './PaginationControls.vue'

const { items, pageSize } = defineProps<{ items: readonly Item[]; pageSize: number }>()

const requestedPageIndex = ref(0)
const pageCount = computed(() => Math.max(1, Math.ceil(items.length / pageSize)))
const pageIndex = computed(() => clamp(requestedPageIndex.value, 0, pageCount.value - 1))
const pageItems = computed(() => items.slice(pageIndex.value * pageSize, (pageIndex.value + 1) * pageSize))
</script>

<template>
  <DeferredRender><slot :page-items /></DeferredRender>
  <PaginationControls
    v-if="pageCount > 1"
    class="pages"
    :model-value="pageIndex"
    :page-count
    @update:model-value="requestedPageIndex = $event"
  >
    {{ formatNumber(pageIndex + 1) }} / {{ formatNumber(pageCount) }}
  </PaginationControls>
</template>

<style scoped>
.pages {
  margin-top: auto;
}

.smart-board .pages {
  margin-top: 0;
}
</style>
