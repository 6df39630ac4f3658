<script setup lang="ts">
import { Shuffle } from '@lucide/vue'
import { computed } from 'vue'
import { WORKSHEET_COUNT_RANGE } from '@/classroom/worksheets/worksheet'
import { WORKSHEET_LEVELS } from '@/core/worksheet'
import AppButton from '@/renderer/components/controls/AppButton.vue'
import RadioGroup from '@/renderer/components/controls/RadioGroup.vue'
import { t } from '@/renderer/services/language'
import { generateSeed } from '@/renderer/services/random-seed'
import NumberField from '@/renderer/components/controls/NumberField.vue'
import ToggleSwitch from '@/renderer/components/controls/ToggleSwitch.vue'
import { WORKSHEET_GAMES } from '@/renderer/games'
import { toGameOptions } from '@/renderer/features/results/formatters'
import { getWorksheetMessages } from './messages'
import { useWorksheetsStore } from './store'

const worksheets = useWorksheetsStore()
const { form } = worksheets

const levelOptions = computed(() =>
  WORKSHEET_LEVELS.map((value) => ({
    value,
    label: t.value.worksheets.levels[value],
    detail: getWorksheetMessages(form.game).levels[value],
  })),
)
</script>

<template>
  <div class="stack">
    <RadioGroup
      v-model="form.game"
      class="games"
      :label="t.worksheets.kind"
      :options="toGameOptions(WORKSHEET_GAMES)"
    />
    <RadioGroup v-model="form.level" :label="t.worksheets.level" :options="levelOptions" />
    <NumberField
      v-model="form.count"
      :label="t.worksheets.count(WORKSHEET_COUNT_RANGE.max)"
      :range="WORKSHEET_COUNT_RANGE"
    />
    <ToggleSwitch v-model="worksheets.includeAnswerKey" :label="t.worksheets.includeAnswerKey" />
    <AppButton :icon="Shuffle" @click="form.seed = generateSeed()">{{ t.worksheets.reshuffle }}</AppButton>
  </div>
</template>

<style scoped>
.games :deep(.options) {
  display: grid;
  grid-template-columns: 1fr 1fr;
}
</style>
