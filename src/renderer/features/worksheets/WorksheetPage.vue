<script setup lang="ts">
import type { WorksheetRequest, Worksheet } from '@/classroom/worksheets/worksheet'
import { t } from '@/renderer/services/language'
import type { WorksheetTemplate } from '@/renderer/session/worksheet-template'
import { getGameTitle } from '@/renderer/features/results/formatters'

defineProps<{ request: WorksheetRequest; template: WorksheetTemplate; sheet: Worksheet }>()
</script>

<template>
  <article class="paper">
    <header>
      <div>
        <h2>{{ getGameTitle(request.game) }}</h2>
        {{ t.worksheets.sheet(sheet.number) }} · {{ t.worksheets.levels[request.level] }}
      </div>
      <p class="code">
        {{ t.worksheets.code }} <span class="share-code">{{ sheet.code }}</span>
      </p>
    </header>
    <div class="pupil">
      <p v-for="label in t.worksheets.blanks" :key="label" class="blank">{{ label }}:</p>
    </div>
    <component :is="template.question" :content="sheet.content" :level="request.level" />
    <footer>{{ t.common.appName }} · {{ t.worksheets.useCode }}</footer>
  </article>
</template>

<style scoped>
.code {
  display: grid;
  justify-items: end;
  font-size: 9pt;
}

.code span {
  font-size: 16pt;
}

.pupil {
  display: grid;
  grid-template-columns: 5fr 2fr 2.5fr;
  gap: 5mm;
}

footer {
  margin-top: auto;
  font-size: 9pt;
  text-align: center;
}
</style>
