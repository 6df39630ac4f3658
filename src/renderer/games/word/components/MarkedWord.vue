<script setup lang="ts">
import { toUpperTurkish } from '@/games/word/alphabet'

defineProps<{ word: string; jokerAt: number | null }>()
</script>

<template>
  <strong v-if="jokerAt === null" lang="tr">{{ toUpperTurkish(word) }}</strong>
  <strong v-else lang="tr"
    >{{ toUpperTurkish(word.slice(0, jokerAt)) }}<mark>{{ toUpperTurkish(word[jokerAt]) }}</mark
    >{{ toUpperTurkish(word.slice(jokerAt + 1)) }}</strong
  >
</template>

<style scoped>
strong {
  letter-spacing: 0.04em;
}

mark {
  padding: 0 0.12em;
  border-radius: 0.2em;
  background: var(--glaze-gold);
  color: var(--glaze-ink);
}
</style>
