<script setup lang="ts">
import { useRouter } from 'vue-router'
import SectionTabs from '@/renderer/components/layout/SectionTabs.vue'
import { t } from '@/renderer/services/language'
import { getDashboardLocation } from '@/renderer/services/routes'
import { DASHBOARD_SECTIONS } from './dashboard-sections'

const { tab = '' } = defineProps<{ tab?: string }>()

const router = useRouter()
</script>

<template>
  <SectionTabs
    :model-value="tab"
    :label="t.shell.dashboard"
    :sections="DASHBOARD_SECTIONS"
    @update:model-value="router.push(getDashboardLocation($event))"
  />
</template>
