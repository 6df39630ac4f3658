<script setup lang="ts">
import HowToSteps from '@/renderer/components/display/HowToSteps.vue'
import PlacementOutline from './PlacementOutline.vue'
import BoardBackground from './BoardBackground.vue'
import ShipArt from './ShipArt.vue'
import ShotMark from './ShotMark.vue'
import { messages } from '../messages'

const CRUISER = { shipIndex: 2, placement: { row: 1, column: 1, vertical: false } }
const VALID_DESTROYER = { shipIndex: 4, placement: { row: 3, column: 2, vertical: false } }
const TOUCHING_DESTROYER = { shipIndex: 4, placement: { row: 2, column: 4, vertical: true } }
</script>

<template>
  <HowToSteps v-slot="{ index }" :steps="messages.ui.howToPlay">
    <BoardBackground :size="{ rowCount: 4, columnCount: 5 }" :is-opponent="index >= 2">
      <template v-if="index === 0">
        <ShipArt v-bind="CRUISER" />
        <PlacementOutline v-bind="VALID_DESTROYER" kind="valid"
          ><ShipArt v-bind="VALID_DESTROYER"
        /></PlacementOutline>
      </template>
      <template v-else-if="index === 1">
        <PlacementOutline v-bind="CRUISER" kind="margin"><ShipArt v-bind="CRUISER" /></PlacementOutline>
        <PlacementOutline v-bind="TOUCHING_DESTROYER" kind="invalid"
          ><ShipArt v-bind="TOUCHING_DESTROYER"
        /></PlacementOutline>
      </template>
      <template v-else>
        <template v-if="index === 3">
          <ShipArt v-bind="CRUISER" is-sunk />
          <ShotMark :coordinates="[1, 3]" is-hit />
          <ShotMark :coordinates="[1, 2]" is-hit />
        </template>
        <ShotMark :coordinates="[1, 1]" is-hit />
        <ShotMark :coordinates="[3, 2]" :is-hit="false" />
        <ShotMark :coordinates="[0, 4]" :is-hit="false" />
      </template>
    </BoardBackground>
  </HowToSteps>
</template>
