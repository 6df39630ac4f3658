<script setup lang="ts">
import { computed, ref, useId } from 'vue'
import { toNameKey, normalizeName } from '@/classroom/roster/names'
import AppButton from '@/renderer/components/controls/AppButton.vue'
import AppDialog from '@/renderer/components/layout/AppDialog.vue'
import InlineNotice from '@/renderer/components/display/InlineNotice.vue'
import { t } from '@/renderer/services/language'
import TextField from '@/renderer/components/controls/TextField.vue'

const {
  messages,
  initialName = '',
  validateName,
} = defineProps<{
  messages: { title: string; label: string; missing: string; confirm: string }
  initialName?: string
  /** Returns an error message for `name`, or `undefined` if it is valid. */
  validateName?: (name: string) => string | undefined
}>()
const emit = defineEmits<{ confirm: [name: string]; close: [] }>()

const id = useId()
const inputText = ref(initialName)
const wasSubmitted = ref(false)
const name = computed(() => normalizeName(inputText.value))
const errorMessage = computed(() => {
  if (!wasSubmitted.value) return undefined
  return toNameKey(name.value) === '' ? messages.missing : validateName?.(name.value)
})

function submitName() {
  wasSubmitted.value = true
  if (!errorMessage.value) emit('confirm', name.value)
}
</script>

<template>
  <AppDialog :title="messages.title" @close="emit('close')">
    <form :id class="stack" @submit.prevent="submitName">
      <TextField
        v-model="inputText"
        :label="messages.label"
        :aria-invalid="Boolean(errorMessage)"
        autofocus
      />
      <InlineNotice v-if="errorMessage" is-error>{{ errorMessage }}</InlineNotice>
    </form>
    <template #actions>
      <AppButton @click="emit('close')">{{ t.shell.cancel }}</AppButton>
      <AppButton variant="primary" submit :form="id">{{ messages.confirm }}</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
form {
  font-size: var(--text-large);
}
</style>
