<script setup lang="ts">
import type { FirstTurn, GoldQuestion } from '@/games/gold/worksheet-question'
import { toCoordinates } from '@/core/grid'
import type { TargetEvaluation } from '@/games/gold/events'
import { PLAYER_LABELS } from '@/games/gold/settings'
import { t } from '@/renderer/services/language'

const { content } = defineProps<{ content: GoldQuestion }>()

/** Player D has three opponents, so its target is always among the best four candidates. */
const MAX_LISTED_CANDIDATES = 4

function formatCell(cell: number): string {
  const [y, x] = toCoordinates(content.settings, cell)
  return `(${x},\u00a0${y})`
}

function formatProfitCalculation(
  playerIndex: number,
  { value, moveCount, profit }: TargetEvaluation,
): string {
  const { moveCost, targetCost } = content.settings
  return `${value} - ${moveCount} × ${moveCost[playerIndex]} - ${targetCost[playerIndex]} = ${profit}`.replaceAll(
    '-',
    '−',
  )
}

function explainChoice({ choice, candidates, tie, revealed, steppedOn, to }: FirstTurn): string {
  const { why, worksheet } = t.value.gold
  const higherRanked = candidates.slice(
    0,
    candidates.findIndex(({ cell }) => cell === choice.cell),
  )
  return [
    revealed.length > 0 && worksheet.revealed(revealed.map(formatCell).join(', ')),
    ...higherRanked.map(
      ({ cell, moveCount, fasterOpponent }) =>
        fasterOpponent &&
        why.ruledOut(
          formatCell(cell),
          PLAYER_LABELS[fasterOpponent.playerIndex],
          fasterOpponent.moveCount,
          moveCount,
        ),
    ),
    tie && why.ties[choice.reason === 'nearest' ? 'distance' : 'profit'](formatCell(tie.otherCell)),
    tie && why.tieBreaks[tie.criterion],
    to === choice.cell ? worksheet.collects : worksheet.stops(formatCell(to)),
    steppedOn.length > 0 && worksheet.revealedOnPath(steppedOn.map(formatCell).join(', ')),
  ]
    .filter(Boolean)
    .join(' ')
}
</script>

<template>
  <div class="turns">
    <div v-for="turn in content.turns" :key="turn.playerIndex">
      <h4>{{ PLAYER_LABELS[turn.playerIndex] }}: {{ formatCell(turn.choice.cell) }}</h4>
      <table>
        <thead>
          <tr>
            <th v-for="column in t.gold.worksheet.answerKeyColumns" :key="column">{{ column }}</th>
          </tr>
        </thead>
        <tbody>
          <tr
            v-for="gold in turn.candidates.slice(0, MAX_LISTED_CANDIDATES)"
            :key="gold.cell"
            :class="{ chosen: gold.cell === turn.choice.cell }"
          >
            <td>{{ formatCell(gold.cell) }}</td>
            <td>{{ gold.distance }}</td>
            <td>{{ gold.moveCount }}</td>
            <td>{{ formatProfitCalculation(turn.playerIndex, gold) }}</td>
          </tr>
        </tbody>
      </table>
      <p>{{ explainChoice(turn) }}</p>
    </div>
  </div>
</template>

<style scoped>
.turns {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 3mm 6mm;
  font-size: 10pt;
}

h4 {
  font-size: 11pt;
}

table {
  margin-bottom: 1mm;
  text-align: center;
}

.chosen {
  border: 0.7mm solid;
  font-weight: 900;
}
</style>
