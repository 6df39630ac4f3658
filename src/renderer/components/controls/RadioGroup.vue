<script setup lang="ts" generic="Value">
import { useId, type Component } from 'vue'

defineProps<{
  label: string
  options: readonly { value: Value; label: string; detail?: string; icon?: Component }[]
  hideLabel?: boolean
}>()
const selectedValue = defineModel<Value>({ required: true })

const name = useId()
</script>

<template>
  <fieldset>
    <legend :class="hideLabel ? 'visually-hidden' : 'field-label'">{{ label }}</legend>
    <div class="options">
      <label v-for="option in options" :key="option.label">
        <input v-model="selectedValue" type="radio" :name :value="option.value" />
        <strong
          ><component :is="option.icon" v-if="option.icon" aria-hidden="true" />{{ option.label }}</strong
        >
        <small v-if="option.detail">{{ option.detail }}</small>
      </label>
    </div>
  </fieldset>
</template>

<style scoped>
fieldset {
  min-width: 0;
  padding: 0;
  border: 0;
}

legend {
  margin-bottom: var(--space-1);
}

.options {
  display: flex;
  gap: 2px;
  padding: 2px;
  border-radius: var(--radius);
  background: var(--sunken);
}

label {
  position: relative;
  display: grid;
  flex: 1;
  place-content: center;
  min-width: var(--target);
  min-height: var(--target);
  padding: var(--space-1) var(--space-2);
  border-radius: calc(var(--radius) - 2px);
  text-align: center;
}

strong {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: var(--space-2);
}

input {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  border-radius: inherit;
  appearance: none;
  cursor: pointer;
}

label:has(:checked) {
  background: var(--surface);
  box-shadow: inset 0 0 0 2px var(--accent);
  color: var(--accent);
}
</style>
