<script setup lang="ts">
import { ArrowRight } from '@lucide/vue'
import { defineAsyncComponent, ref, shallowRef, useId } from 'vue'
import { useRouter } from 'vue-router'
import AppButton from '@/renderer/components/controls/AppButton.vue'
import { t } from '@/renderer/services/language'
import { useRosterStore } from '@/renderer/stores/roster'
import type { CodeEntryError } from './enter-code'

const NameDialog = defineAsyncComponent(() => import('@/renderer/features/pupils/NameDialog.vue'))

const router = useRouter()
const id = useId()
const inputText = ref('')
const error = shallowRef<CodeEntryError>()
const isNameDialogOpen = ref(false)
const isOpening = ref(false)

async function submitCode(players = useRosterStore().currentPlayers) {
  if (isOpening.value) return
  isNameDialogOpen.value = false
  isOpening.value = true
  try {
    const { enterCode } = await import('./enter-code')
    const entryError = await enterCode(inputText.value, players, router)
    if (entryError === 'name-required') isNameDialogOpen.value = true
    else error.value = entryError
  } finally {
    isOpening.value = false
  }
}
</script>

<template>
  <div class="code-box">
    <form @submit.prevent="submitCode()">
      <label :for="id" class="field-label">{{ t.codes.code }}</label>
      <input
        :id
        v-model="inputText"
        placeholder="····-····"
        autocomplete="off"
        spellcheck="false"
        :aria-invalid="Boolean(error)"
        :aria-describedby="error && `${id}-error`"
        @input="error = undefined"
      />
      <AppButton variant="primary" :icon="ArrowRight" :aria-busy="isOpening" submit>
        {{ isOpening ? t.codes.opening : t.codes.open }}
      </AppButton>
    </form>
    <p v-if="error" :id="`${id}-error`" role="alert">
      {{
        error.kind === 'character' ? t.codes.invalidCharacter(error.character) : t.codes.errors[error.kind]
      }}
    </p>
    <NameDialog
      v-if="isNameDialogOpen"
      :messages="t.codes.nameDialog"
      @close="isNameDialogOpen = false"
      @confirm="submitCode({ className: '', names: [$event] })"
    />
  </div>
</template>

<style scoped>
.code-box {
  position: relative;
}

form {
  display: grid;
  grid-template-columns: 13rem auto;
  gap: var(--space-1) var(--space-2);
}

label {
  grid-column: 1 / -1;
}

input {
  min-width: 0;
  min-height: var(--target);
  padding: 0 var(--space-3);
  border: 2px solid var(--outline);
  border-radius: var(--radius);
  background: var(--surface);
  font: 800 var(--text-title) var(--font-mono);
  text-align: center;
  text-transform: uppercase;
}

[aria-invalid='true'] {
  border-color: var(--danger);
}

[role='alert'] {
  position: absolute;
  right: 0;
  white-space: nowrap;
  padding-top: var(--space-1);
  font-size: var(--text-small);
  font-weight: 800;
  color: var(--danger);
}

/* The input is at the bottom of the smart board, beside other buttons, so its error goes above it. */
.smart-board .code-box {
  display: flex;
  flex-direction: column-reverse;
}

.smart-board [role='alert'] {
  position: static;
  contain: inline-size;
  white-space: normal;
}
</style>
