import { defineStore } from 'pinia'
import { shallowRef, watch } from 'vue'
import { useShareCodeFormStore } from '@/renderer/features/contests/share-code-form-store'

/** The share code whose ranking is displayed. It follows the last generated code, to save retyping it. */
export const useRankingStore = defineStore('ranking', () => {
  const formStore = useShareCodeFormStore()
  const config = shallowRef(formStore.generated)
  watch(
    () => formStore.generated,
    (generated) => (config.value = generated ?? config.value),
  )
  return { config }
})
