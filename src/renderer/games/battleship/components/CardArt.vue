<script setup lang="ts">
import BoardBackground from './BoardBackground.vue'
import ShipArt from './ShipArt.vue'
import ShotMark from './ShotMark.vue'
</script>

<template>
  <svg viewBox="0 0 240 180">
    <g transform="rotate(5 120 90)">
      <BoardBackground
        x="25"
        y="14"
        width="190"
        height="152"
        :size="{ rowCount: 4, columnCount: 5 }"
        is-opponent
      >
        <ShipArt :ship-index="1" :placement="{ row: 0, column: 0, vertical: false }" />
        <ShipArt :ship-index="3" :placement="{ row: 3, column: 0, vertical: false }" />
        <ShipArt :ship-index="4" :placement="{ row: 2, column: 4, vertical: true }" />
        <ShotMark :coordinates="[0, 2]" is-hit />
        <ShotMark :coordinates="[1, 3]" :is-hit="false" />
        <ShotMark :coordinates="[2, 1]" :is-hit="false" />
      </BoardBackground>
    </g>
  </svg>
</template>
