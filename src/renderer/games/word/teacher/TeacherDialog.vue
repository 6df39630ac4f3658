<script setup lang="ts">
import AppDialog from '@/renderer/components/layout/AppDialog.vue'
import { t } from '@/renderer/services/language'
import TeacherLists from './TeacherLists.vue'
import TeacherWords from './TeacherWords.vue'

defineEmits<{ close: [] }>()
</script>

<template>
  <AppDialog :title="t.wordTeacher.open" wide @close="$emit('close')">
    <div class="sides">
      <TeacherWords />
      <TeacherLists />
    </div>
  </AppDialog>
</template>

<style scoped>
.sides {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: calc(2 * var(--space-5));
}
</style>
