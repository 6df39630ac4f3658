<script setup lang="ts">
import type { SeededGameSettings } from '@/games/gold/settings-codec'
import { t } from '@/renderer/services/language'
import ToggleSwitch from '@/renderer/components/controls/ToggleSwitch.vue'
import SettingsFields from './SettingsFields.vue'

defineProps<{ contest: boolean }>()
const settings = defineModel<SeededGameSettings>({ required: true })
</script>

<template>
  <p v-if="contest" class="muted">{{ t.codes.alwaysPlayerA }}</p>
  <ToggleSwitch
    v-else
    :model-value="settings.pupilPlays ?? false"
    :label="t.codes.pupilPlays"
    @update:model-value="settings = { ...settings, pupilPlays: $event }"
  />
  <SettingsFields v-model="settings" />
</template>
