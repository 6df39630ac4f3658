<script setup lang="ts">
// Renders its slot in a later task, because rendering a whole screen in one task blocks a slow machine.
import { ref } from 'vue'
import { yieldToMain } from '@/renderer/services/scheduler'

const isReady = ref(false)
void yieldToMain().then(() => (isReady.value = true))
</script>

<template>
  <slot v-if="isReady" />
</template>
