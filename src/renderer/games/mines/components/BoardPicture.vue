<script setup lang="ts">
// Renders a small board as SVG. Symbols in `rows`: a digit (open), `-` (closed), `F` (flag), `*` (mine).
import { getDrawing, TEXT_STYLE } from '../rendering/drawings'
import type { CellFace } from '../rendering/faces'

defineProps<{ rows: readonly string[] }>()

const FACE_BY_SYMBOL: Record<string, CellFace> = { '-': 'closed', F: 'flag', '*': 'exploded' }
const getSymbolDrawing = (symbol: string) => getDrawing(FACE_BY_SYMBOL[symbol] ?? Number(symbol))
</script>

<template>
  <svg
    :viewBox="`0 0 ${rows[0].length * 100} ${rows.length * 100}`"
    text-anchor="middle"
    :font-size="TEXT_STYLE.size"
    :font-weight="TEXT_STYLE.weight"
  >
    <template v-for="(symbols, row) in rows" :key="row">
      <g
        v-for="({ shapes, text }, column) in [...symbols].map(getSymbolDrawing)"
        :key="column"
        :transform="`translate(${column * 100} ${row * 100})`"
      >
        <path v-for="({ path, fill }, index) in shapes" :key="index" :d="path" :fill="`var(${fill})`" />
        <text v-if="text" :x="TEXT_STYLE.x" :y="TEXT_STYLE.baseline" :fill="`var(${text.fill})`">
          {{ text.value }}
        </text>
      </g>
    </template>
  </svg>
</template>
