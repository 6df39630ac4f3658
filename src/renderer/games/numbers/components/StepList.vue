<script setup lang="ts">
// Shows `steps` as a ruled list. `pendingText` is the step being entered.
import { OPERATOR_SYMBOLS, type Step } from '@/games/numbers/arithmetic'

defineProps<{ steps: readonly Step[]; pendingText?: string }>()
</script>

<template>
  <ol>
    <li v-for="([left, operator, right, result], index) in steps" :key="index">
      {{ left }} {{ OPERATOR_SYMBOLS[operator] }} {{ right }} = <strong>{{ result }}</strong>
    </li>
    <li v-if="pendingText" class="pending">{{ pendingText }} …</li>
  </ol>
</template>

<style scoped>
ol {
  padding: 0;
  background: repeating-linear-gradient(transparent 0 calc(1.4em - 1px), var(--line) 0 1.4em);
  font-weight: 700;
  line-height: 1.4;
  list-style: none;
  overflow-wrap: anywhere;
}

strong {
  color: var(--turquoise);
  font-weight: 900;
  line-height: 1;
}

.pending {
  color: var(--muted);
}
</style>
