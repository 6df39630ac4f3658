<script setup lang="ts">
import { X } from '@lucide/vue'
import AppButton from '@/renderer/components/controls/AppButton.vue'
import InlineNotice from '@/renderer/components/display/InlineNotice.vue'
import { t } from '@/renderer/services/language'
import { toasts } from '@/renderer/services/toasts'
</script>

<template>
  <div>
    <InlineNotice v-for="[topic, { getMessage, isError }] in toasts" :key="topic" class="bar" :is-error>
      {{ getMessage(t) }}
      <AppButton variant="quiet" :icon="X" :label="t.shell.close" @click="toasts.delete(topic)" />
    </InlineNotice>
  </div>
</template>

<style scoped>
.notice.bar {
  align-items: center;
  margin-bottom: var(--space-2);
  padding: 0 0 0 var(--space-3);
  user-select: text;
}

.bar > :deep(div) {
  display: flex;
  flex: 1;
  align-items: center;
  justify-content: space-between;
}
</style>
