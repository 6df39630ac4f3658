<script setup lang="ts">
import { computed, watch, watchEffect } from 'vue'
import {
  createAssignmentConfig,
  CLASSIC_PRESETS,
  getMineCountRange,
  SIDE_LENGTH_RANGE,
  type BoardConfig,
} from '@/games/mines/initial-state'
import { DIFFICULTIES } from '@/games/mines/logic/difficulty'
import { getBoardConfig, type Settings } from '@/games/mines/settings'
import RadioGroup from '@/renderer/components/controls/RadioGroup.vue'
import { t } from '@/renderer/services/language'
import NumberField from '@/renderer/components/controls/NumberField.vue'
import ToggleSwitch from '@/renderer/components/controls/ToggleSwitch.vue'

type Preset = keyof typeof CLASSIC_PRESETS

const ASSIGNMENT_PRESETS: Record<Preset, BoardConfig> = {
  small: createAssignmentConfig({ rowCount: 4, columnCount: 4 }),
  medium: createAssignmentConfig({ rowCount: 6, columnCount: 6 }),
  large: createAssignmentConfig({ rowCount: 10, columnCount: 10 }),
}

const { contest } = defineProps<{ contest?: boolean }>()
const draft = defineModel<Settings>({ required: true })

const messages = computed(() => t.value.mines.setup)

watchEffect(() => (draft.value.noGuess ||= contest))

const ruleOptions = computed(() =>
  (['assignment', 'classic'] as const).map((value) => ({
    value,
    label: messages.value[value],
    detail: messages.value[`${value}Detail`],
  })),
)

const presetConfigs = computed(() => (draft.value.rules === 'classic' ? CLASSIC_PRESETS : ASSIGNMENT_PRESETS))
const presetOptions = computed(() =>
  (Object.entries(presetConfigs.value) as [Preset, BoardConfig][]).map(
    ([value, { rowCount, columnCount }]) => ({
      value,
      label: messages.value.presets[value],
      detail: `${rowCount} × ${columnCount}`,
    }),
  ),
)
const selectedPreset = computed<Preset | undefined>({
  get() {
    const serializedConfig = JSON.stringify(getBoardConfig(draft.value))
    return presetOptions.value.find(
      ({ value }) => JSON.stringify(presetConfigs.value[value]) === serializedConfig,
    )?.value
  },
  set: (name) => Object.assign(draft.value, name && presetConfigs.value[name]),
})
watch(
  () => draft.value.rules,
  (selectedRules) => (selectedPreset.value = selectedRules === 'classic' ? 'small' : 'medium'),
)

const difficultyOptions = computed(() =>
  DIFFICULTIES.map((value) => ({ value, ...messages.value.difficulties[value] })),
)
</script>

<template>
  <RadioGroup v-model="draft.rules" :label="messages.rules" :options="ruleOptions" />
  <RadioGroup v-model="selectedPreset" :label="messages.size" :options="presetOptions" />
  <div class="columns">
    <NumberField v-model="draft.rowCount" :label="messages.rows" :range="SIDE_LENGTH_RANGE" />
    <NumberField v-model="draft.columnCount" :label="messages.columns" :range="SIDE_LENGTH_RANGE" />
    <NumberField
      v-if="draft.rules === 'classic'"
      v-model="draft.mineCount"
      :label="messages.mineCount"
      :range="getMineCountRange(draft)"
    />
  </div>
  <p v-if="draft.rules === 'assignment'" class="muted">
    {{ messages.quarter(getBoardConfig(draft).mineCount) }}
  </p>
  <p v-if="contest" class="muted">{{ t.codes.alwaysNoGuess }}</p>
  <ToggleSwitch v-else v-model="draft.noGuess" :label="messages.noGuess" :detail="messages.noGuessDetail" />
  <RadioGroup
    v-if="draft.noGuess"
    v-model="draft.difficulty"
    :label="messages.difficulty"
    :options="difficultyOptions"
  />
</template>
