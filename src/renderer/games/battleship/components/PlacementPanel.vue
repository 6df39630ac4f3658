<script setup lang="ts">
import { Crosshair, Dices, Eraser, EyeOff, RotateCw } from '@lucide/vue'
import { computed } from 'vue'
import { Random } from '@/core/random'
import { EMPTY_FLEET, isFleetComplete } from '@/games/battleship/fleet'
import { generateRandomFleet } from '@/games/battleship/random-fleet'
import AppButton from '@/renderer/components/controls/AppButton.vue'
import InlineNotice from '@/renderer/components/display/InlineNotice.vue'
import { generateSeed } from '@/renderer/services/random-seed'
import { usePlacementStore } from '../placement-store'
import { useBattleshipStore } from '../store'
import { messages } from '../messages'

const store = useBattleshipStore()
const placementStore = usePlacementStore()
const placementError = computed(() => placementStore.preview?.error)
</script>

<template>
  <h2>
    {{ store.isTwoPlayer ? messages.ui.placeFleetForPlayer(store.activeSide) : messages.ui.placeFleet }}
  </h2>
  <AppButton :icon="RotateCw" aria-keyshortcuts="R" @click="placementStore.rotateShip">{{
    messages.ui.rotate
  }}</AppButton>
  <div class="columns">
    <AppButton :icon="Dices" @click="store.setPartialFleet(generateRandomFleet(new Random(generateSeed())))">
      {{ messages.ui.random }}
    </AppButton>
    <AppButton
      :icon="Eraser"
      :disabled="!store.partialFleet.some(Boolean)"
      @click="store.setPartialFleet(EMPTY_FLEET)"
    >
      {{ messages.ui.clear }}
    </AppButton>
  </div>
  <AppButton
    variant="primary"
    :icon="store.isTwoPlayer ? EyeOff : Crosshair"
    :disabled="!isFleetComplete(store.partialFleet)"
    @click="store.confirmFleet"
  >
    {{ store.isTwoPlayer ? messages.ui.hideFleet : messages.ui.startBattle }}
  </AppButton>
  <InlineNotice v-if="placementError" is-error>{{
    messages.formatPlacementError(placementError)
  }}</InlineNotice>
  <InlineNotice v-else>
    {{
      placementStore.hasSelection
        ? messages.ui.shipSelected(placementStore.shipIndex, placementStore.isVertical)
        : messages.ui.fleetReady
    }}
  </InlineNotice>
</template>
