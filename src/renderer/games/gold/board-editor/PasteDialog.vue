<script setup lang="ts">
import { ref } from 'vue'
import AppButton from '@/renderer/components/controls/AppButton.vue'
import AppDialog from '@/renderer/components/layout/AppDialog.vue'
import InlineNotice from '@/renderer/components/display/InlineNotice.vue'
import { t } from '@/renderer/services/language'
import { useBoardEditorStore } from './store'

const EXAMPLE_BOARD = 'A  5    -  B\n-  G-15 -  20\nC  -    10 D'

const emit = defineEmits<{ close: [] }>()

const editor = useBoardEditorStore()
const text = ref('')
const hasError = ref(false)

async function submitText() {
  hasError.value = !(await editor.importText(text.value))
  if (!hasError.value) emit('close')
}
</script>

<template>
  <AppDialog :title="t.gold.boardEditor.paste" wide @close="emit('close')">
    <label class="stack">
      {{ t.gold.boardEditor.pasteHow }}
      <textarea
        v-model="text"
        class="text-box"
        rows="12"
        wrap="off"
        spellcheck="false"
        autofocus
        :placeholder="EXAMPLE_BOARD"
      />
    </label>
    <InlineNotice v-if="hasError" is-error>{{ editor.notice?.text(t) }}</InlineNotice>
    <template #actions>
      <AppButton @click="emit('close')">{{ t.shell.cancel }}</AppButton>
      <AppButton variant="primary" @click="submitText">{{ t.gold.boardEditor.read }}</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
textarea {
  padding: var(--space-3);
  font-family: var(--font-mono);
  resize: none;
}
</style>
