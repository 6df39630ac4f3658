<script setup lang="ts">
// Slider, step and playback controls for a replay. The model is the number of moves applied.
import { Pause, Play, StepBack, StepForward } from '@lucide/vue'
import { clamp, useIntervalFn } from '@vueuse/core'
import AppButton from './AppButton.vue'
import { t } from '@/renderer/services/language'
import ReplaySlider from './ReplaySlider.vue'

const { moveCount } = defineProps<{ moveCount: number }>()
const position = defineModel<number>({ required: true })

const MOVE_INTERVAL_MS = 600

const { isActive, pause, resume } = useIntervalFn(
  () => (position.value < moveCount ? position.value++ : pause()),
  MOVE_INTERVAL_MS,
  { immediate: false },
)

function togglePlayback() {
  if (isActive.value) return pause()
  if (position.value === moveCount) position.value = 0
  resume()
}

function stepPosition(delta: number) {
  pause()
  position.value = clamp(position.value + delta, 0, moveCount)
}
</script>

<template>
  <div>
    <ReplaySlider v-model="position" :label="t.shell.replay.position" :max="moveCount" @pointerdown="pause" />
    <div class="columns">
      <AppButton :icon="StepBack" :label="t.shell.replay.back" @click="stepPosition(-1)" />
      <AppButton
        :icon="isActive ? Pause : Play"
        :label="isActive ? t.shell.replay.pause : t.shell.replay.play"
        @click="togglePlayback"
      />
      <AppButton :icon="StepForward" :label="t.shell.replay.forward" @click="stepPosition(1)" />
    </div>
  </div>
</template>
