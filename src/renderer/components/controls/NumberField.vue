<script setup lang="ts">
// Only integers within `range` update the model. Other input stays in the field, with an error below it.
import { Minus, Plus } from '@lucide/vue'
import { clamp } from '@vueuse/core'
import { computed, ref, useId, watch } from 'vue'
import { parseInteger, type IntegerRange } from '@/core/integer'
import AppButton from './AppButton.vue'
import { t } from '@/renderer/services/language'

const { range, step = 1 } = defineProps<{
  label: string
  range: IntegerRange
  step?: number
  hideLabel?: boolean
}>()
const value = defineModel<number>({ required: true })

const id = useId()
const text = ref(String(value.value))
const parsed = computed(() => parseInteger(text.value, range))

watch(parsed, (parseResult) => {
  if (parseResult.ok) value.value = parseResult.value
})
watch(value, (newValue) => {
  if (!parsed.value.ok || parsed.value.value !== newValue) text.value = String(newValue)
})

function stepValue(direction: number) {
  text.value = String(clamp(value.value + direction * step, range.min, range.max))
}
</script>

<template>
  <div class="field">
    <label :for="id" :class="hideLabel ? 'visually-hidden' : 'field-label'">{{ label }}</label>
    <div class="entry" :class="{ invalid: !parsed.ok }">
      <AppButton
        variant="quiet"
        :icon="Minus"
        :label="t.shell.decrease"
        tabindex="-1"
        @click="stepValue(-1)"
      />
      <input
        :id
        v-model="text"
        inputmode="numeric"
        autocomplete="off"
        :aria-invalid="!parsed.ok"
        :aria-describedby="parsed.ok ? undefined : `${id}-error`"
        @keydown.up.prevent="stepValue(1)"
        @keydown.down.prevent="stepValue(-1)"
      />
      <AppButton variant="quiet" :icon="Plus" :label="t.shell.increase" tabindex="-1" @click="stepValue(1)" />
    </div>
    <p v-if="!parsed.ok" :id="`${id}-error`" role="alert">{{ t.common.integerError(parsed.error) }}</p>
  </div>
</template>

<style scoped>
.field {
  display: flex;
  flex-direction: column;
  gap: var(--space-1);
}

.entry {
  display: flex;
  border: 1px solid var(--outline);
  border-radius: var(--radius);
}

.invalid {
  border-color: var(--danger);
  box-shadow: 0 0 0 1px var(--danger);
}

input {
  width: 100%;
  min-width: 0;
  padding: 0;
  border: 0;
  border-radius: var(--space-1);
  background: none;
  font-weight: 800;
  text-align: center;
  outline-offset: -3px;
}

p {
  font-size: var(--text-small);
  color: var(--danger);
}
</style>
