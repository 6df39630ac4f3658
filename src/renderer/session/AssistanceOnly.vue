<script setup lang="ts">
// Renders the default slot, or the `locked` slot while a contest locks hints and answers.
import { useAssistanceLock } from './assistance-lock'

const isLocked = useAssistanceLock()
</script>

<template>
  <slot v-if="isLocked" name="locked" />
  <slot v-else />
</template>
