<script setup lang="ts">
import { ref } from 'vue'
import { t } from '@/renderer/services/language'
import { useTeacherPinStore } from '.'
import PinPad from './PinPad.vue'

const emit = defineEmits<{ unlock: [] }>()

const pinStore = useTeacherPinStore()
const isWrong = ref(false)

async function tryUnlock(digits: string) {
  isWrong.value = !(await pinStore.unlockAccess(digits))
  if (!isWrong.value) emit('unlock')
}
</script>

<template>
  <PinPad
    :prompt="t.records.pin.enter"
    :error-message="isWrong ? t.records.pin.wrong : undefined"
    @enter="tryUnlock"
  />
</template>
