<script setup lang="ts">
import { canBeSamePerson, type Person, type Pupil } from '@/classroom/roster/pupils'
import AppDialog from '@/renderer/components/layout/AppDialog.vue'
import { t } from '@/renderer/services/language'
import NameGrid from '@/renderer/features/pupils/NameGrid.vue'

const { rankedPeople } = defineProps<{ rankedPeople: readonly Person[]; initialClass?: string }>()
const emit = defineEmits<{ pick: [className: string, names: string[]]; close: [] }>()

const isAlreadyRanked = (pupil: Pupil) => rankedPeople.some((person) => canBeSamePerson(person, pupil))
const onPick = (pupils: Pupil[]) =>
  emit(
    'pick',
    pupils[0].className,
    pupils.map(({ name }) => name),
  )
</script>

<template>
  <AppDialog :title="t.records.ranking.pick" wide @close="emit('close')">
    <NameGrid :initial-class :is-disabled="isAlreadyRanked" @pick="onPick" />
  </AppDialog>
</template>
