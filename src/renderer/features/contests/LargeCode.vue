<script setup lang="ts">
import { computed } from 'vue'

/** Three groups of four characters, each with its dash. */
const MAX_LINE_LENGTH = 15

const { code, maxHeightPercent } = defineProps<{
  code: string
  /** Maximum height, as a percentage of the enclosing `FullScreenCard`. */
  maxHeightPercent: number
}>()

const fontSize = computed(() => {
  const lineCount = Math.ceil(code.length / MAX_LINE_LENGTH)
  return `min(${160 / Math.min(code.length, MAX_LINE_LENGTH)}cqw, ${maxHeightPercent / lineCount}cqh)`
})
</script>

<template>
  <p :style="{ fontSize }" translate="no">
    <span v-for="(group, index) in code.split(/(?<=-)/)" :key="index">{{ group }}</span>
  </p>
</template>

<style scoped>
p {
  font-family: var(--font-mono);
  font-weight: 800;
  line-height: 1;
  color: var(--accent);
  user-select: text;
}

span {
  display: inline-block;
}
</style>
