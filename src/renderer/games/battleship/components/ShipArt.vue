<script setup lang="ts">
// A top-down ship for an SVG with one unit per cell. Paths use 40 units per cell, with the bow to the right.
import { computed } from 'vue'
import type { ShipPlacement } from '@/games/battleship/fleet'

const DRAWINGS = [
  {
    hull: 'M4 10 10 5H62L70 2H128L138 6H176L197 14V26L176 35H10L4 30Z',
    deck: 'M8 12 12 9H175L192 16V24L175 31H12L8 28Z',
    cabins: [[88, 3, 30, 9]],
    turrets: [],
  },
  {
    hull: 'M14 6H110Q142 7 158 20Q142 33 110 34H14Q3 32 3 20T14 6Z',
    deck: 'M15 10H110Q136 11 149 20Q136 29 110 30H15Q7 28 7 20T15 10Z',
    cabins: [
      [48, 13, 18, 14],
      [69, 11, 20, 18],
    ],
    turrets: [
      [32, -1],
      [101, 1],
      [125, 1],
    ],
  },
  {
    hull: 'M9 8H78Q104 9 118 20Q104 31 78 32H9Q3 30 3 20T9 8Z',
    deck: 'M11 12H78Q98 13 109 20Q98 27 78 28H11Q7 26 7 20T11 12Z',
    cabins: [[42, 13, 30, 14]],
    turrets: [
      [27, -1],
      [86, 1],
    ],
  },
  {
    hull: 'M3 20 7 18 5 9H11L17 16Q36 9 58 9H98Q117 10 117 20T98 31H58Q36 31 17 24L11 31H5L7 22Z',
    deck: 'M22 20Q40 15 58 15H98Q110 16 110 20T98 25H58Q40 25 22 20Z',
    cabins: [
      [72, 4, 5, 32],
      [62, 14, 24, 12],
    ],
    turrets: [],
  },
  {
    hull: 'M5 10H46Q66 11 78 20Q66 29 46 30H5Q2 20 5 10Z',
    deck: 'M8 14H46Q60 14 70 20Q60 26 46 26H8Q7 20 8 14Z',
    cabins: [[16, 14, 22, 12]],
    turrets: [[50, 1]],
  },
]
const CARRIER_INDEX = 0
const SUBMARINE_INDEX = 3

const { shipIndex, placement = { row: 0, column: 0, vertical: false } } = defineProps<{
  shipIndex: number
  placement?: ShipPlacement
  isSunk?: boolean
}>()

const drawing = computed(() => DRAWINGS[shipIndex])
const transform = computed(
  () =>
    `translate(${placement.column} ${placement.row}) rotate(${placement.vertical ? 90 : 0} .5 .5) scale(${1 / 40})`,
)
</script>

<template>
  <g
    class="ship"
    :class="{ sunk: isSunk, carrier: shipIndex === CARRIER_INDEX, submarine: shipIndex === SUBMARINE_INDEX }"
    :transform
  >
    <path :d="drawing.hull" fill="#06204a" opacity=".3" stroke="none" transform="translate(1.5 2.5)" />
    <path class="hull" :d="drawing.hull" />
    <path class="deck" :d="drawing.deck" stroke="none" />
    <g v-if="shipIndex === CARRIER_INDEX" stroke="none">
      <path d="M14 19H186" stroke="var(--glaze-gold)" stroke-width="1.8" stroke-dasharray="9 6" />
      <path
        v-for="x in [24, 52, 140]"
        :key="x"
        :transform="`translate(${x} 22)`"
        d="M17 0 11-2 6-8H4L6-2H2L0-4V4L2 2H6L4 8H6L11 2Z"
        fill="var(--glaze-white)"
      />
    </g>
    <g v-for="([x, y, width, height], index) in drawing.cabins" :key="index">
      <rect class="hull" :x :y :width :height rx="4" />
      <circle
        v-if="width > 10"
        :cx="x + width / 2"
        :cy="y + height / 2"
        r="3"
        fill="var(--glaze-turquoise)"
      />
    </g>
    <g v-for="[x, facing] in drawing.turrets" :key="x" :transform="`translate(${x} 20) scale(${facing} 1)`">
      <path d="M3-2H14M3 2H14" stroke-width="2" />
      <circle class="hull" r="5.5" />
    </g>
  </g>
</template>

<style scoped>
.ship {
  --hull: #eef1f4;
  --deck: #d9b77c;
  stroke: var(--glaze-ink);
  stroke-width: 1.3;
  stroke-linecap: round;
  stroke-linejoin: round;
}

.carrier {
  --deck: #4d586e;
}

.submarine {
  --hull: var(--glaze-gold);
  --deck: #c98f16;
}

.sunk {
  --hull: #6b7488;
  --deck: #444c60;
}

.hull {
  fill: var(--hull);
}

.deck {
  fill: var(--deck);
}
</style>
