<script setup lang="ts">
import { computed } from 'vue'
import type { GoldQuestion } from '@/games/gold/worksheet-question'
import { getCornerCells } from '@/games/gold/board'
import { PLAYER_LABELS } from '@/games/gold/settings'
import { t } from '@/renderer/services/language'
import type { CellMark } from '@/renderer/components/paper/cell-mark'
import PaperGrid from '@/renderer/components/paper/PaperGrid.vue'
import InstructionList from '@/renderer/components/paper/InstructionList.vue'

defineOptions({ inheritAttrs: false })
const { content } = defineProps<{ content: GoldQuestion }>()

const messages = computed(() => t.value.gold.worksheet)
const hasHiddenGold = computed(() => content.cellValues.some((value) => value < 0))

const createPlayerMark = (cell: number, playerIndex: number): CellMark => ({
  cell,
  shape: 'block',
  text: PLAYER_LABELS[playerIndex],
})
const createGoldMarks = (value: number, cell: number): CellMark[] =>
  value === 0 ? [] : [{ cell, shape: value > 0 ? 'coin' : 'hidden-coin', text: Math.abs(value) }]
const marks = computed(() => [
  ...getCornerCells(content.settings).map(createPlayerMark),
  ...[...content.cellValues].flatMap(createGoldMarks),
])
</script>

<template>
  <InstructionList
    class="small"
    :steps="messages.steps(content.settings).concat(hasHiddenGold ? messages.hidden : [])"
  />
  <div class="board">
    <strong class="x">X</strong><strong>Y</strong>
    <PaperGrid :size="content.settings" :first-axis-label="0" :marks />
  </div>
  <table class="small">
    <thead>
      <tr>
        <th v-for="column in messages.columns" :key="column">{{ column }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="(rule, playerIndex) in messages.rules(content.settings, hasHiddenGold)" :key="playerIndex">
        <th>{{ PLAYER_LABELS[playerIndex] }}</th>
        <td class="rule">{{ rule }}</td>
        <td>{{ content.settings.moveCost[playerIndex] }}</td>
        <td>{{ content.settings.targetCost[playerIndex] }}</td>
        <td class="answer"></td>
        <td class="answer"></td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.small {
  font-size: 10pt;
}

.board {
  display: grid;
  grid-template-columns: 4mm 108mm;
  place-items: center;
  align-self: center;
}

.x {
  grid-column: 2;
}

.x + strong {
  grid-column: 1;
}

td {
  height: 11mm;
  text-align: center;
}

.rule {
  width: 76mm;
  text-align: left;
}

.answer {
  min-width: 22mm;
}
</style>
