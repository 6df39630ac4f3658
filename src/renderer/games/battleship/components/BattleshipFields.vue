<script setup lang="ts">
import { computed } from 'vue'
import { LEVELS, type Level } from '@/games/battleship/opponent'
import type { BattleSettings } from '@/games/battleship/save-schema'
import RadioGroup from '@/renderer/components/controls/RadioGroup.vue'
import ToggleSwitch from '@/renderer/components/controls/ToggleSwitch.vue'
import { messages } from '../messages'

defineOptions({ inheritAttrs: false })
const form = defineModel<{
  mode: BattleSettings['mode']
  level: Level
  firstLevel?: Level
  announceSunk: boolean
}>({
  required: true,
})

const levelOptions = computed(() => LEVELS.map((value) => ({ value, ...messages.value.ui.levels[value] })))
</script>

<template>
  <template v-if="form.mode === 'watch'">
    <RadioGroup v-model="form.firstLevel" :label="messages.ui.computers[0]" :options="levelOptions" />
    <RadioGroup v-model="form.level" :label="messages.ui.computers[1]" :options="levelOptions" />
  </template>
  <RadioGroup
    v-else-if="form.mode === 'computer'"
    v-model="form.level"
    :label="messages.ui.level"
    :options="levelOptions"
  />
  <ToggleSwitch v-model="form.announceSunk" v-bind="messages.ui.announceSunk" />
</template>
