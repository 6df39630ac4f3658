<script setup lang="ts">
// Transparent cells over the canvas, which provide accessible names and the keyboard cursor.
import { computed, shallowRef } from 'vue'
import type { Coordinates } from '@/core/grid'
import { scheduleAfterPaint, useDeferredEffect } from '@/renderer/composables/deferred-effect'
import type { Viewport } from './viewport'

/** Above this cell count, only the cursor's cell is in the DOM. */
const MAX_RENDERED_CELLS = 500

const { viewport, cursor, describeCell } = defineProps<{
  viewport: Viewport
  cursor: Coordinates
  describeCell: (coordinates: Coordinates) => string
  getCellId: (coordinates: Coordinates) => string
}>()

const createIndexRange = (lastIndex: number) => Array.from({ length: lastIndex + 1 }, (_, index) => index)

const fullGrid = computed(() => {
  const { lastRow, lastColumn } = viewport.visible
  const isSmallGrid = !viewport.canPan && (lastRow + 1) * (lastColumn + 1) <= MAX_RENDERED_CELLS
  return isSmallGrid ? { rows: createIndexRange(lastRow), columns: createIndexRange(lastColumn) } : undefined
})

const createLabeledGrid = ({ rows, columns }: { rows: number[]; columns: number[] }) => ({
  rows,
  columns,
  labels: rows.map((row) => columns.map((column) => describeCell([row, column]))),
})

// Labeling hundreds of cells is deferred until the move has been painted.
const labeledFullGrid = shallowRef<ReturnType<typeof createLabeledGrid>>()
useDeferredEffect(
  () => (labeledFullGrid.value = fullGrid.value && createLabeledGrid(fullGrid.value)),
  scheduleAfterPaint,
)

const renderedGrid = computed(() =>
  fullGrid.value ? labeledFullGrid.value : createLabeledGrid({ rows: [cursor[0]], columns: [cursor[1]] }),
)

const positionStyle = computed(() => ({
  width: `${(renderedGrid.value?.columns.length ?? 0) * viewport.cellSize}px`,
  height: `${(renderedGrid.value?.rows.length ?? 0) * viewport.cellSize}px`,
  left: `${viewport.left + (fullGrid.value ? 0 : cursor[1]) * viewport.cellSize}px`,
  top: `${viewport.top + (fullGrid.value ? 0 : cursor[0]) * viewport.cellSize}px`,
}))
</script>

<template>
  <div v-if="renderedGrid" class="squares" role="rowgroup" :style="positionStyle">
    <div
      v-for="(row, rowIndex) in renderedGrid.rows"
      :key="row"
      v-memo="[renderedGrid.labels[rowIndex].join(), renderedGrid.columns[0], row === cursor[0] && cursor[1]]"
      role="row"
      :aria-rowindex="row + 1"
    >
      <div
        v-for="(column, columnIndex) in renderedGrid.columns"
        :id="getCellId([row, column])"
        :key="column"
        role="gridcell"
        :class="{ cursor: row === cursor[0] && column === cursor[1] }"
        :aria-colindex="column + 1"
        :aria-label="renderedGrid.labels[rowIndex][columnIndex]"
      />
    </div>
  </div>
</template>

<style scoped>
.squares {
  position: absolute;
  display: flex;
  flex-direction: column;
  contain: size layout;
}

[role='row'] {
  display: flex;
  flex: 1;
}

[role='gridcell'] {
  flex: 1;
}

.keyboard:focus .cursor {
  border-radius: 12%;
  box-shadow:
    inset 0 0 0 3px var(--ink),
    0 0 0 2px var(--surface);
}
</style>
