<script setup lang="ts">
import { MAX_NAME_LENGTH } from '@/classroom/roster/names'

defineOptions({ inheritAttrs: false })
defineProps<{ label: string; multiline?: boolean }>()
const text = defineModel<string>({ required: true })
</script>

<template>
  <label :class="{ multiline }">
    <span class="field-label">{{ label }}</span>
    <textarea v-if="multiline" v-model="text" class="text-box" spellcheck="false" v-bind="$attrs" />
    <input
      v-else
      v-model="text"
      class="text-box"
      :maxlength="MAX_NAME_LENGTH"
      autocomplete="off"
      spellcheck="false"
      v-bind="$attrs"
    />
  </label>
</template>

<style scoped>
label {
  display: grid;
  grid-template-rows: auto 1fr;
  gap: var(--space-2);
}

.multiline {
  flex: 1;
}

.text-box {
  width: 100%;
  padding: var(--space-2) var(--space-3);
  resize: none;
}

.text-box[aria-invalid='true'] {
  border-color: var(--danger);
}
</style>
