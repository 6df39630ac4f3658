<script setup lang="ts">
import type { WorksheetContent } from '@/games/numbers/worksheet'
import { t } from '@/renderer/services/language'
import InstructionList from '@/renderer/components/paper/InstructionList.vue'

defineOptions({ inheritAttrs: false })
defineProps<{ content: WorksheetContent }>()
</script>

<template>
  <InstructionList :steps="t.numbers.worksheet.steps" />
  <div class="rounds">
    <div v-for="({ numbers, target }, roundIndex) in content" :key="roundIndex">
      <h3>
        {{ roundIndex + 1 }}. {{ t.numbers.worksheet.target }}: <span>{{ target }}</span>
      </h3>
      <div class="tiles">
        <span v-for="(number, index) in numbers" :key="index">{{ number }}</span>
      </div>
      <p v-for="line in numbers.length - 1" :key="line" class="blank" />
    </div>
  </div>
</template>

<style scoped>
.rounds {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 5mm 12mm;
}

h3 span {
  font-size: 18pt;
}

.rounds .tiles {
  justify-content: space-between;
  font-size: 15pt;
}

.rounds .tiles span {
  width: 13mm;
}
</style>
