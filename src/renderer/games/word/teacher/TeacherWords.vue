<script setup lang="ts">
import { Ban, BookPlus, Eye, X } from '@lucide/vue'
import { ref, useId } from 'vue'
import { parseWord, type WordOverrides, type WordParseError } from '@/games/word/teacher/overrides'
import AppButton from '@/renderer/components/controls/AppButton.vue'
import InlineNotice from '@/renderer/components/display/InlineNotice.vue'
import { t } from '@/renderer/services/language'
import { useDictionaryStore } from '../dictionary-store'

const dictionaryStore = useDictionaryStore()
const inputId = useId()
const input = ref('')
const parseError = ref<WordParseError>()
const appliedKind = ref<keyof WordOverrides>()
/** The screen is often projected, so blocked words are hidden until requested. */
const areBlockedWordsVisible = ref(false)

async function addOverride(kind: keyof WordOverrides) {
  const result = parseWord(input.value)
  parseError.value = result.ok ? undefined : result.error
  if (
    !result.ok ||
    !(await (kind === 'accepted' ? dictionaryStore.acceptWord : dictionaryStore.blockWord)(result.value))
  )
    return
  appliedKind.value = kind
  input.value = ''
}
</script>

<template>
  <section class="stack">
    <h3>
      <label :for="inputId">{{ t.wordTeacher.word }}</label>
    </h3>
    <form @submit.prevent="addOverride('accepted')">
      <input
        :id="inputId"
        v-model="input"
        class="text-box"
        lang="tr"
        autocomplete="off"
        spellcheck="false"
        :aria-invalid="!!parseError"
        @input="parseError = appliedKind = undefined"
      />
      <AppButton :icon="BookPlus" submit>{{ t.wordTeacher.addToDictionary }}</AppButton>
      <AppButton :icon="Ban" @click="addOverride('blocked')">{{ t.wordTeacher.block }}</AppButton>
    </form>
    <InlineNotice v-if="parseError" is-error>{{ t.wordTeacher.wordErrors[parseError] }}.</InlineNotice>
    <InlineNotice v-else-if="appliedKind">{{ t.wordTeacher.done[appliedKind] }}</InlineNotice>
    <template v-for="kind in ['accepted', 'blocked'] as const" :key="kind">
      <h3>{{ t.wordTeacher[kind] }}</h3>
      <p v-if="dictionaryStore.overrides[kind].length === 0" class="muted">{{ t.wordTeacher.none }}</p>
      <AppButton
        v-else-if="kind === 'blocked' && !areBlockedWordsVisible"
        :icon="Eye"
        @click="areBlockedWordsVisible = true"
        >{{ t.wordTeacher.showBlocked(dictionaryStore.blockedWords.size) }}</AppButton
      >
      <ul v-else :aria-label="t.wordTeacher[kind]">
        <li v-for="word in dictionaryStore.overrides[kind]" :key="word">
          <strong lang="tr">{{ word }}</strong>
          <AppButton
            variant="quiet"
            :icon="X"
            :label="t.wordTeacher.undoWord(word)"
            @click="dictionaryStore.removeOverride(word)"
          />
        </li>
      </ul>
    </template>
  </section>
</template>

<style scoped>
form,
ul {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-2);
  padding: 0;
}

input {
  flex: 1;
  width: 7rem;
}

li {
  display: flex;
  align-items: center;
  padding-left: var(--space-3);
  border-radius: var(--radius);
  background: var(--paper);
}
</style>
