<script setup lang="ts">
// A keypad with ten keys per row. `--key-height` sets the key height.
import AppButton from './AppButton.vue'

defineProps<{ label: string; keys: Iterable<string> }>()
defineEmits<{ press: [key: string] }>()
</script>

<template>
  <div class="keys" role="group" :aria-label="label">
    <AppButton v-for="key in keys" :key @click="$emit('press', key)">{{ key }}</AppButton>
  </div>
</template>

<style scoped>
.keys {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: var(--space-2) 1%;
  width: 100%;
}

.keys > .button {
  width: 9%;
  height: var(--key-height);
  font-size: calc(var(--key-height) * 0.57);
}
</style>
