<script setup lang="ts">
// Layout of every game screen: the board, and a side panel with the new game and settings buttons.
import { RotateCcw, SlidersHorizontal } from '@lucide/vue'
import AppButton from '@/renderer/components/controls/AppButton.vue'
import { t } from '@/renderer/services/language'
import DeferredRender from '@/renderer/components/layout/DeferredRender.vue'
import SidePanel from '@/renderer/components/layout/SidePanel.vue'
import { useAssistanceLock } from './assistance-lock'

defineProps<{ isFinished?: boolean }>()
defineEmits<{ newGame: []; setup: [] }>()

const isAssistanceLocked = useAssistanceLock()
</script>

<template>
  <div class="with-panel">
    <div class="stage">
      <DeferredRender><slot /></DeferredRender>
    </div>
    <SidePanel>
      <DeferredRender><slot name="panel" /></DeferredRender>
      <template v-if="!isAssistanceLocked" #footer>
        <div class="columns">
          <AppButton
            :variant="isFinished ? 'primary' : undefined"
            :icon="RotateCcw"
            @click="$emit('newGame')"
          >
            {{ t.shell.newGame }}
          </AppButton>
          <AppButton :icon="SlidersHorizontal" @click="$emit('setup')">{{ t.shell.settings }}</AppButton>
        </div>
      </template>
    </SidePanel>
  </div>
</template>

<style scoped>
/* A size container, so that a board can be sized in cqw and cqh units. */
.stage {
  position: relative;
  container-type: size;
}
</style>
