<script setup lang="ts">
// A game-independent board of any size that fills its parent, with zoom, pan, numbered axes, and pointer
// and keyboard input. It tracks the reactive state that its painters and `describeCell` read.
import { Maximize, ZoomIn, ZoomOut } from '@lucide/vue'
import { useDevicePixelRatio, useResizeObserver } from '@vueuse/core'
import { computed, ref, shallowRef, useId, useTemplateRef } from 'vue'
import { isInBounds, type GridSize, type Coordinates } from '@/core/grid'
import AppButton from '../controls/AppButton.vue'
import { t } from '@/renderer/services/language'
import BoardLayer from './BoardLayer.vue'
import BoardCells from './BoardCells.vue'
import { createGestureHandlers, type PressKind } from './gestures'
import type { BoardPainter } from './painter'
import { useTokenReader } from './tokens'
import { useViewport } from './viewport'

const props = defineProps<{
  size: GridSize
  label: string
  /** Paints content that rarely changes. Unless `frame.isCleared`, only the changes need painting. */
  paintBackground: BoardPainter
  /** Paints over the background, on a layer that is cleared for every frame. */
  paintForeground: BoardPainter
  /** Returns a cell's accessible name. */
  describeCell: (coordinates: Coordinates) => string
  /** Minimum cell size in CSS pixels. A board that does not fit at this size pans instead. */
  minCellSize?: number
  /** Puts the zoom buttons in a separate column, so that they do not cover the board's corner. */
  hasZoomColumn?: boolean
}>()
const emit = defineEmits<{
  press: [coordinates: Coordinates, kind: PressKind]
  /** A key that the board does not handle, with the cursor's coordinates. */
  key: [event: KeyboardEvent, coordinates: Coordinates]
}>()

const ARROW_KEY_OFFSETS: Record<string, Coordinates> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
}
const ZOOM_STEP = 1.5

const grid = useTemplateRef('grid')
const { pixelRatio } = useDevicePixelRatio()
// `useElementSize` would force a layout during mount, merging two tasks into one long task.
const area = shallowRef({ width: 0, height: 0, margin: 0 })
useResizeObserver(grid, ([{ contentRect }]) => {
  area.value = { width: contentRect.width, height: contentRect.height, margin: grid.value?.offsetLeft ?? 0 }
})
const viewport = useViewport(
  computed(() => props.size),
  area,
  computed(() => props.minCellSize ?? 0),
  pixelRatio,
)

const id = useId()
const getCellId = (coordinates: Coordinates) => `${id}-${coordinates.join('-')}`
const lastCoordinates = shallowRef<Coordinates>([0, 0])
const cursor = computed<Coordinates>(() =>
  isInBounds(props.size, lastCoordinates.value) ? lastCoordinates.value : [0, 0],
)
const isUsingKeyboard = ref(true)

const gestures = createGestureHandlers(viewport, (coordinates, kind) => {
  lastCoordinates.value = coordinates
  emit('press', coordinates, kind)
})

function moveCursor(coordinates: Coordinates) {
  lastCoordinates.value = coordinates
  viewport.scrollToCell(coordinates)
}

function onKeyDown(event: KeyboardEvent) {
  isUsingKeyboard.value = true
  const offset = ARROW_KEY_OFFSETS[event.key]
  if (offset) {
    const next = [cursor.value[0] + offset[0], cursor.value[1] + offset[1]] as const
    if (isInBounds(props.size, next)) moveCursor(next)
  } else if (event.key === 'Enter' || event.key === ' ') emit('press', cursor.value, 'primary')
  else if (event.key === '+') viewport.zoomView(ZOOM_STEP)
  else if (event.key === '-') viewport.zoomView(1 / ZOOM_STEP)
  else return emit('key', event, cursor.value)
  event.preventDefault()
}

const tokenReader = useTokenReader(grid)
const view = computed(() => {
  if (area.value.width === 0) return undefined
  const { size, left, top, cellSize, visible } = viewport
  return {
    ...area.value,
    ...visible,
    size,
    left,
    top,
    cellSize,
    pixelRatio: pixelRatio.value,
    getToken: tokenReader.value,
  }
})

defineExpose({ focus: () => grid.value?.focus(), moveCursor, scrollToCell: viewport.scrollToCell })
</script>

<template>
  <div class="board" :class="{ zoomable: viewport.canZoom, 'zoom-column': hasZoomColumn }">
    <BoardLayer :view :painter="paintBackground" is-background />
    <BoardLayer :view :painter="paintForeground" />
    <div
      ref="grid"
      class="grid"
      :class="{ keyboard: isUsingKeyboard }"
      role="grid"
      tabindex="0"
      :aria-label="label"
      :aria-rowcount="size.rowCount"
      :aria-colcount="size.columnCount"
      :aria-activedescendant="getCellId(cursor)"
      @keydown="onKeyDown"
      @pointerdown.capture="isUsingKeyboard = false"
      @blur="isUsingKeyboard = true"
      v-on="gestures"
    >
      <BoardCells v-if="view" :viewport :cursor :describe-cell :get-cell-id />
    </div>
    <div v-if="viewport.canZoom" class="zoom stack">
      <AppButton :icon="ZoomIn" :label="t.shell.zoomIn" @click="viewport.zoomView(ZOOM_STEP)" />
      <AppButton :icon="ZoomOut" :label="t.shell.zoomOut" @click="viewport.zoomView(1 / ZOOM_STEP)" />
      <AppButton :icon="Maximize" :label="t.shell.zoomReset" @click="viewport.resetView" />
    </div>
  </div>
</template>

<style scoped>
.board {
  position: relative;
  height: 100%;
}

.grid {
  position: absolute;
  inset: 2rem 0 0 2rem;
  contain: strict;
  outline: none;
  touch-action: none;
}

.zoom {
  position: absolute;
  right: var(--space-2);
  bottom: var(--space-2);
  gap: var(--space-2);
}

.zoomable.zoom-column {
  margin-right: calc(var(--target) + var(--space-2));
}

.zoom-column .zoom {
  right: auto;
  left: calc(100% + var(--space-2));
}
</style>
