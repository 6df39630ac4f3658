<script setup lang="ts">
import { computed } from 'vue'
import type { Settings } from '@/games/word/settings-codec'
import { RACK_SIZES, ROUND_COUNT_RANGE } from '@/games/word/initial-state'
import { TIME_LIMITS } from '@/games/word/save-schema'
import RadioGroup from '@/renderer/components/controls/RadioGroup.vue'
import NumberField from '@/renderer/components/controls/NumberField.vue'
import { t } from '@/renderer/services/language'

defineOptions({ inheritAttrs: false })
const settings = defineModel<Settings>({ required: true })

const rackSizeOptions = RACK_SIZES.map((value) => ({ value, label: String(value) }))
const timeLimitOptions = computed(() =>
  TIME_LIMITS.map((value: number) => ({ value, label: t.value.rounds.seconds(value) })),
)
</script>

<template>
  <NumberField v-model="settings.roundCount" :label="t.rounds.roundCount" :range="ROUND_COUNT_RANGE" />
  <RadioGroup v-model="settings.rackSize" :label="t.word.rackSize" :options="rackSizeOptions" />
  <RadioGroup v-model="settings.timeLimitSeconds" :label="t.rounds.timeLimit" :options="timeLimitOptions" />
</template>
