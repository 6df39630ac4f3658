<script setup lang="ts">
import { formatNumber } from '@/renderer/services/language'

defineProps<{ label: string; max: number }>()
const position = defineModel<number>({ required: true })
</script>

<template>
  <label class="field-label">
    {{ label }} {{ formatNumber(position) }} / {{ formatNumber(max) }}
    <!-- `value` must be bound after `max`, or the previous `max` would clamp it. -->
    <input
      type="range"
      min="0"
      :max
      :value="position"
      @input="position = ($event.target as HTMLInputElement).valueAsNumber"
    />
  </label>
</template>

<style scoped>
input {
  display: block;
  width: 100%;
  height: var(--target);
  accent-color: var(--accent);
  cursor: pointer;
}
</style>
