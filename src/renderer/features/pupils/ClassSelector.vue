<script setup lang="ts">
import '@/renderer/features/dashboard/dashboard.css'
import AppButton from '@/renderer/components/controls/AppButton.vue'
import { t } from '@/renderer/services/language'
import { formatClassName } from '@/renderer/features/results/formatters'

defineProps<{ classNames: readonly string[]; showAllOption?: boolean }>()
/** The selected class name; `undefined` means all classes. */
const selectedClass = defineModel<string>()
</script>

<template>
  <div class="dashboard-row" role="group" :aria-label="t.records.className">
    <AppButton
      v-if="showAllOption"
      :aria-pressed="selectedClass === undefined"
      @click="selectedClass = undefined"
    >
      {{ t.records.allClasses }}
    </AppButton>
    <AppButton
      v-for="name in classNames"
      :key="name"
      :aria-pressed="name === selectedClass"
      @click="selectedClass = name"
    >
      {{ formatClassName(name) }}
    </AppButton>
  </div>
</template>
