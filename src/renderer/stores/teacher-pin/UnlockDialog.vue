<script setup lang="ts">
import AppDialog from '@/renderer/components/layout/AppDialog.vue'
import { t } from '@/renderer/services/language'
import UnlockPad from './UnlockPad.vue'

const emit = defineEmits<{ close: [] }>()
</script>

<template>
  <AppDialog :title="t.records.pin.title" data-accent="cobalt" @close="emit('close')">
    <UnlockPad @unlock="emit('close')" />
  </AppDialog>
</template>
