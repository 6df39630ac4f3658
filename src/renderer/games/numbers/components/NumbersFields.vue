<script setup lang="ts">
import { computed } from 'vue'
import { DIFFICULTIES, ROUND_COUNT_RANGE, TIME_LIMITS, type Settings } from '@/games/numbers/initial-state'
import RadioGroup from '@/renderer/components/controls/RadioGroup.vue'
import { t } from '@/renderer/services/language'
import NumberField from '@/renderer/components/controls/NumberField.vue'

defineOptions({ inheritAttrs: false })
defineProps<{ difficultyLabel?: string }>()
const form = defineModel<{ -readonly [Key in keyof Settings]: Settings[Key] }>({ required: true })

const difficultyOptions = computed(() =>
  DIFFICULTIES.map((value) => ({ value, ...t.value.numbers.difficulties[value] })),
)
const timeLimitOptions = computed(() =>
  TIME_LIMITS.map((value) => ({ value, label: t.value.rounds.seconds(value) })),
)
</script>

<template>
  <NumberField v-model="form.roundCount" :label="t.rounds.roundCount" :range="ROUND_COUNT_RANGE" />
  <RadioGroup
    v-model="form.difficulty"
    :label="difficultyLabel ?? t.numbers.difficulty"
    :options="difficultyOptions"
  />
  <RadioGroup v-model="form.timeLimitSeconds" :label="t.rounds.timeLimit" :options="timeLimitOptions" />
</template>
