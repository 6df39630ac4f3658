<script setup lang="ts">
import { reactive } from 'vue'
import InlineNotice from '@/renderer/components/display/InlineNotice.vue'
import { t } from '@/renderer/services/language'
import SetupDialog from '@/renderer/components/layout/SetupDialog.vue'
import { useDictionaryStore } from '../dictionary-store'
import { useWordStore } from '../store'
import WordFields from './WordFields.vue'

const emit = defineEmits<{ close: [] }>()

const store = useWordStore()
const dictionaryStore = useDictionaryStore()
const settings = reactive({ ...store.settings })

function startGame() {
  void store.startNewGame({ ...settings })
  emit('close')
}
</script>

<template>
  <SetupDialog @start="startGame" @close="emit('close')">
    <WordFields :model-value="settings" />
    <InlineNotice v-if="dictionaryStore.vocabulary">
      <strong>{{ t.wordTeacher.uses.vocabulary }}: {{ dictionaryStore.vocabulary.name }}</strong>
      <p>
        {{
          t.wordTeacher.vocabularyFit(
            dictionaryStore.vocabulary.packed.countWordsUpToLength(settings.rackSize),
            settings.rackSize,
          )
        }}
      </p>
    </InlineNotice>
  </SetupDialog>
</template>
