<script setup lang="ts" generic="Value">
import { useId } from 'vue'

defineProps<{ label: string; options: readonly { value: Value; label: string }[] }>()
const selectedValue = defineModel<Value>({ required: true })

const id = useId()
</script>

<template>
  <div class="field">
    <label :for="id" class="field-label">{{ label }}</label>
    <select :id v-model="selectedValue" class="text-box">
      <option v-for="option in options" :key="option.label" :value="option.value">{{ option.label }}</option>
    </select>
  </div>
</template>

<style scoped>
.field {
  display: grid;
  gap: var(--space-1);
}

select {
  padding: 0 var(--space-1);
  font-weight: 800;
}
</style>
