<script setup lang="ts">
import CodeSelector from './CodeSelector.vue'
import CodeRanking from './CodeRanking.vue'
import { useRankingStore } from './ranking-store'

const rankingStore = useRankingStore()
</script>

<template>
  <CodeRanking
    v-if="rankingStore.config"
    :key="rankingStore.config.code"
    :config="rankingStore.config"
    @leave="rankingStore.config = undefined"
  />
  <CodeSelector v-else @select="rankingStore.config = $event" />
</template>
