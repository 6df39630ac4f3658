<script setup lang="ts">
import { computed } from 'vue'
import type { WorksheetRequest, Worksheet } from '@/classroom/worksheets/worksheet'
import { t } from '@/renderer/services/language'
import type { WorksheetTemplate } from '@/renderer/session/worksheet-template'
import { getGameTitle } from '@/renderer/features/results/formatters'
import { getWorksheetMessages } from './messages'

const { request } = defineProps<{
  request: WorksheetRequest
  template: WorksheetTemplate
  sheets: readonly Worksheet[]
}>()

const note = computed(() => getWorksheetMessages(request.game).answerKeyNote)
</script>

<template>
  <article class="paper">
    <header>
      <h2>{{ t.worksheets.answerKey }}</h2>
      {{ getGameTitle(request.game) }} · {{ t.worksheets.levels[request.level] }}
    </header>
    <p v-if="note" class="note">{{ note }}</p>
    <div class="keys" :class="{ paired: template.answerGrid.columnCount === 2 }">
      <div v-for="{ number, code, content } in sheets" :key="number">
        <h3>
          {{ t.worksheets.sheet(number) }} <span class="share-code">{{ code }}</span>
        </h3>
        <component :is="template.answer" :content />
      </div>
    </div>
  </article>
</template>

<style scoped>
.note,
.keys {
  font-size: 9.5pt;
}

.keys {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 5mm 10mm;
}

.paired {
  grid-template-columns: repeat(2, minmax(0, 1fr));
}

h3 {
  display: flex;
  gap: 4mm;
  margin-bottom: 1.5mm;
  font-size: 11pt;
}

.keys svg {
  width: 68mm;
}
</style>
