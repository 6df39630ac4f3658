<script setup lang="ts">
import type { WorksheetContent } from '@/games/numbers/worksheet'
import { formatStep } from '@/games/numbers/arithmetic'
import { t } from '@/renderer/services/language'

defineProps<{ content: WorksheetContent }>()
</script>

<template>
  <table class="answers">
    <thead>
      <tr>
        <th v-for="({ target }, roundIndex) in content" :key="roundIndex">
          {{ roundIndex + 1 }}. {{ t.numbers.worksheet.target }}: {{ target }}
        </th>
      </tr>
    </thead>
    <tbody>
      <tr>
        <td v-for="({ steps }, roundIndex) in content" :key="roundIndex">
          <p v-for="(step, index) in steps" :key="index">{{ formatStep(step) }}</p>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  font-size: 9pt;
}

td {
  vertical-align: top;
}
</style>
