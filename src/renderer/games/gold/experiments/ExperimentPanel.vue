<script setup lang="ts">
import { Play, SlidersHorizontal, Square } from '@lucide/vue'
import { ref } from 'vue'
import { GAME_COUNT_RANGE } from '@/games/gold/experiments/experiment'
import AppButton from '@/renderer/components/controls/AppButton.vue'
import InlineNotice from '@/renderer/components/display/InlineNotice.vue'
import { findInvalidField } from '@/renderer/components/controls/invalid-field'
import { t } from '@/renderer/services/language'
import NumberField from '@/renderer/components/controls/NumberField.vue'
import ProgressBar from '@/renderer/components/display/ProgressBar.vue'
import SidePanel from '@/renderer/components/layout/SidePanel.vue'
import ToggleSwitch from '@/renderer/components/controls/ToggleSwitch.vue'
import StrategyPicker from '../components/StrategyPicker.vue'
import ExperimentSettings from './ExperimentSettings.vue'
import { useExperimentStore } from './store'
import SweepFields from './SweepFields.vue'

const experimentStore = useExperimentStore()
const isSettingsOpen = ref(false)

function onSubmit({ target }: Event) {
  const form = target as HTMLFormElement
  const invalidField = findInvalidField(form)
  if (experimentStore.progress) experimentStore.cancelJob()
  else if (invalidField) invalidField.focus()
  else void experimentStore.startExperiment()
  form.querySelector('[role="alert"]')?.scrollIntoView({ block: 'nearest' })
}
</script>

<template>
  <form novalidate @submit.prevent="onSubmit">
    <SidePanel>
      <StrategyPicker v-model="experimentStore.form.lineup" />
      <ToggleSwitch v-model="experimentStore.form.rotate" :label="t.gold.lab.rotate" />
      <NumberField
        v-model="experimentStore.form.games"
        :label="experimentStore.form.sweep ? t.gold.lab.gamesEach : t.gold.lab.columns.games"
        :range="GAME_COUNT_RANGE"
        :step="1000"
      />
      <SweepFields />
      <template #footer>
        <InlineNotice v-if="experimentStore.errorMessage" is-error>{{
          t.gold.lab.failed(experimentStore.errorMessage)
        }}</InlineNotice>
        <ProgressBar
          v-if="experimentStore.progress"
          :label="t.gold.lab.progress"
          v-bind="experimentStore.progress"
        />
        <div class="actions">
          <AppButton variant="primary" :icon="experimentStore.progress ? Square : Play" submit>
            {{ experimentStore.progress ? t.gold.lab.stop : t.gold.lab.start }}
          </AppButton>
          <AppButton :icon="SlidersHorizontal" @click="isSettingsOpen = true">{{
            t.shell.settings
          }}</AppButton>
        </div>
      </template>
    </SidePanel>
  </form>
  <ExperimentSettings v-if="isSettingsOpen" @close="isSettingsOpen = false" />
</template>

<style scoped>
form {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
}

.actions {
  display: grid;
  grid-template-columns: 1fr auto;
  gap: var(--space-2);
}

.actions > .button {
  padding: 0 var(--space-2);
}
</style>
