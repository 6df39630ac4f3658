<script setup lang="ts">
// The keys never take focus. A modal dialog makes the rest inert, so this teleports into `field`'s dialog.
import { ArrowBigUp, ArrowLeft, ArrowRight, CornerDownLeft, Delete, KeyboardOff, Space } from '@lucide/vue'
import { useEventListener } from '@vueuse/core'
import { computed, onUnmounted, ref, useTemplateRef, watchPostEffect } from 'vue'
import AppButton from '@/renderer/components/controls/AppButton.vue'
import { t } from '@/renderer/services/language'
import { DIGITS, KEY_ROWS } from './layouts'
import { pressKey } from './press-key'
import { letterLayout } from './keyboard-target'

const { field } = defineProps<{ field: HTMLElement }>()

const isShifted = ref(false)
const isSymbolLayout = ref(false)
const isNumeric = computed(() => field.inputMode === 'numeric')
const otherLayout = computed(() => (letterLayout.value === 'Q' ? 'F' : 'Q'))
const rows = computed(() =>
  KEY_ROWS[isSymbolLayout.value ? 'symbols' : letterLayout.value].map((row) =>
    isShifted.value ? row.toLocaleUpperCase('tr') : row,
  ),
)

function onKeyPress(key: string) {
  pressKey(field, key)
  isShifted.value = false
}

const keyboard = useTemplateRef('keyboard')
const { style } = document.documentElement

function reserveKeyboardSpace() {
  style.setProperty('--keyboard-height', `${keyboard.value?.offsetHeight ?? 0}px`)
  field.scrollIntoView({ block: 'nearest' })
}
useEventListener('resize', reserveKeyboardSpace)
onUnmounted(() => style.removeProperty('--keyboard-height'))

watchPostEffect(() => {
  reserveKeyboardSpace()
  // Select the content, because a number is replaced far more often than it is edited.
  if (isNumeric.value && field instanceof HTMLInputElement) field.select()
})
</script>

<template>
  <Teleport :to="field.closest('dialog') ?? 'body'">
    <section
      ref="keyboard"
      class="keyboard"
      :class="{ numeric: isNumeric, secret: field.matches('[type=password]') }"
      data-accent="cobalt"
      :aria-label="t.shell.keyboard.title"
      @mousedown.prevent
    >
      <div class="row">
        <AppButton v-for="digit in DIGITS" :key="digit" tabindex="-1" @click="onKeyPress(digit)">{{
          digit
        }}</AppButton>
        <AppButton v-if="!isNumeric" tabindex="-1" @click="onKeyPress('-')">-</AppButton>
        <AppButton
          class="wide"
          :icon="Delete"
          :label="t.shell.erase"
          tabindex="-1"
          @click="onKeyPress('Backspace')"
        />
      </div>
      <template v-if="!isNumeric">
        <div v-for="(row, index) in rows" :key="index" class="row">
          <AppButton
            v-if="index === rows.length - 1"
            class="wide"
            :icon="ArrowBigUp"
            :label="t.shell.keyboard.shift"
            :aria-pressed="isShifted"
            tabindex="-1"
            @click="isShifted = !isShifted"
          />
          <AppButton v-for="(key, keyIndex) in row" :key="keyIndex" tabindex="-1" @click="onKeyPress(key)">{{
            key
          }}</AppButton>
        </div>
      </template>
      <div class="row">
        <template v-if="!isNumeric">
          <AppButton
            :label="t.shell.keyboard.symbols"
            :aria-pressed="isSymbolLayout"
            tabindex="-1"
            @click="isSymbolLayout = !isSymbolLayout"
            >(+=</AppButton
          >
          <AppButton class="wide" tabindex="-1" @click="letterLayout = otherLayout">{{
            t.shell.keyboard.layout(otherLayout)
          }}</AppButton>
          <AppButton
            class="space"
            :icon="Space"
            :label="t.shell.keyboard.space"
            tabindex="-1"
            @click="onKeyPress(' ')"
          />
          <AppButton
            :icon="ArrowLeft"
            :label="t.shell.keyboard.left"
            tabindex="-1"
            @click="onKeyPress('ArrowLeft')"
          />
          <AppButton
            :icon="ArrowRight"
            :label="t.shell.keyboard.right"
            tabindex="-1"
            @click="onKeyPress('ArrowRight')"
          />
        </template>
        <AppButton :icon="KeyboardOff" :label="t.shell.keyboard.hide" tabindex="-1" @click="field.blur()" />
        <AppButton
          class="wide"
          variant="primary"
          :icon="CornerDownLeft"
          :label="t.shell.keyboard.enter"
          tabindex="-1"
          @click="onKeyPress('Enter')"
        />
      </div>
    </section>
  </Teleport>
</template>

<style scoped>
.keyboard {
  position: fixed;
  inset: auto 0 0;
  z-index: 1;
  display: flex;
  flex-direction: column;
  justify-content: center;
  gap: 0.35rem;
  padding: var(--space-2) var(--space-2) var(--space-3);
  border-top: 1px solid var(--outline);
  background: var(--sunken);
  font-size: var(--text-large);
}

.numeric {
  flex-direction: row;
}

.row {
  display: flex;
  justify-content: center;
  gap: inherit;
}

.button {
  width: 3.8rem;
  padding: 0;
}

.wide {
  width: 6.5rem;
}

.space {
  width: 17rem;
}

/* No key feedback for password fields: it would show the class which key was pressed. */
.secret .row > .button:not(.primary):enabled:is(*, :hover, :active) {
  background: var(--surface);
  box-shadow: 0 2px 0 var(--line);
  translate: none;
}
</style>
