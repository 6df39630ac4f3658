<script setup lang="ts">
import { computed } from 'vue'
import { MAX_SWEEP_VALUE_COUNT } from '@/games/gold/experiments/experiment'
import { COST_KEYS, NUMBER_KEYS, SETTING_RANGES } from '@/games/gold/settings'
import InlineNotice from '@/renderer/components/display/InlineNotice.vue'
import { t } from '@/renderer/services/language'
import NumberField from '@/renderer/components/controls/NumberField.vue'
import { SUGGESTED_SWEEPS, getSweepValues } from './form'
import SelectField from './SelectField.vue'
import { useExperimentStore } from './store'

const { form } = useExperimentStore()

const options = computed(() => [
  { value: '' as const, label: t.value.gold.lab.noSweep },
  ...[...NUMBER_KEYS, ...COST_KEYS].map((value) => ({ value, label: t.value.gold.settings[value] })),
])

const sweepKey = computed({
  get: () => form.sweep?.key ?? ('' as const),
  set: (key) => (form.sweep = key ? { key, ...SUGGESTED_SWEEPS[key] } : undefined),
})
</script>

<template>
  <SelectField v-model="sweepKey" :label="t.gold.lab.sweep" :options />
  <template v-if="form.sweep">
    <div :key="sweepKey" class="columns bounds">
      <NumberField
        v-model="form.sweep.first"
        :label="t.gold.lab.first"
        :range="SETTING_RANGES[form.sweep.key]"
      />
      <NumberField
        v-model="form.sweep.last"
        :label="t.gold.lab.last"
        :range="SETTING_RANGES[form.sweep.key]"
      />
      <NumberField
        v-model="form.sweep.step"
        :label="t.gold.lab.step"
        :range="{ ...SETTING_RANGES[form.sweep.key], min: 1 }"
      />
    </div>
    <InlineNotice v-if="!getSweepValues(form.sweep)" is-error>{{
      t.gold.lab.tooManyValues(MAX_SWEEP_VALUE_COUNT)
    }}</InlineNotice>
  </template>
</template>

<style scoped>
/* Three fields share a row, which leaves no space for their stepper buttons. */
.bounds :deep(button) {
  display: none;
}

.bounds :deep(input) {
  height: var(--target);
}
</style>
