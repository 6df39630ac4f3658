<script setup lang="ts">
import { t } from '@/renderer/services/language'
import SectionTabs from '@/renderer/components/layout/SectionTabs.vue'
import GameSection from './GameSection.vue'
import { SECTIONS } from '../sections'
import { useGoldStore } from '../store'

const store = useGoldStore()
</script>

<template>
  <GameSection v-if="store.isAssistanceLocked" />
  <SectionTabs v-else v-model="store.section" :label="t.gold.sections" :sections="SECTIONS" />
</template>
