import { clamp } from '@vueuse/core'
import { computed, reactive, ref, watch, type Ref } from 'vue'
import { isInBounds, type GridSize, type Coordinates } from '@/core/grid'

const MAX_CELL_SIZE = 96
const DEFAULT_CELL_SIZE = 32
const MIN_SNAPPED_CELL_SIZE = 8

export interface Point {
  readonly x: number
  readonly y: number
}

/** Tracks the zoom and the visible part of a board within `area`. Lengths are in CSS pixels. */
export function useViewport(
  boardSize: Ref<GridSize>,
  area: Ref<{ width: number; height: number }>,
  minCellSize: Ref<number>,
  pixelRatio: Ref<number>,
) {
  // Keeps the object's identity for equal dimensions, so a new game of the same size keeps the view.
  const size = computed<GridSize>((previous) => {
    const { rowCount, columnCount } = boardSize.value
    return previous?.rowCount === rowCount && previous.columnCount === columnCount
      ? previous
      : { rowCount, columnCount }
  })

  /** Cells aligned to device pixels are sharp, and can be repainted without affecting their neighbors. */
  const snapToDevicePixels = (length: number) =>
    length >= MIN_SNAPPED_CELL_SIZE ? Math.floor(length * pixelRatio.value) / pixelRatio.value : length

  const fitCellSize = computed(() => {
    const exact = Math.min(area.value.width / size.value.columnCount, area.value.height / size.value.rowCount)
    return Math.max(exact, 0.01)
  })
  const zoomedCellSize = ref<number>()
  const effectiveMinCellSize = computed(() => Math.max(fitCellSize.value, minCellSize.value))
  const initialCellSize = computed(() =>
    fitCellSize.value < minCellSize.value ? DEFAULT_CELL_SIZE : fitCellSize.value,
  )
  const requestedCellSize = computed(() =>
    Math.max(zoomedCellSize.value ?? initialCellSize.value, effectiveMinCellSize.value),
  )
  const cellSize = computed(() => snapToDevicePixels(requestedCellSize.value))

  /** The board position, in cells, at the center of `area`. */
  const center = reactive({ x: 0, y: 0 })

  function computeOffset(centerPosition: number, cellCount: number, areaLength: number): number {
    const freeSpace = areaLength - cellCount * cellSize.value
    return Math.round(
      freeSpace >= 0 ? freeSpace / 2 : clamp(areaLength / 2 - centerPosition * cellSize.value, freeSpace, 0),
    )
  }
  const left = computed(() => computeOffset(center.x, size.value.columnCount, area.value.width))
  const top = computed(() => computeOffset(center.y, size.value.rowCount, area.value.height))

  const visible = computed(() => ({
    firstRow: Math.max(0, Math.floor(-top.value / cellSize.value)),
    lastRow: Math.min(size.value.rowCount, Math.ceil((area.value.height - top.value) / cellSize.value)) - 1,
    firstColumn: Math.max(0, Math.floor(-left.value / cellSize.value)),
    lastColumn:
      Math.min(size.value.columnCount, Math.ceil((area.value.width - left.value) / cellSize.value)) - 1,
  }))

  const toBoardPosition = ({ x, y }: Point): Point => ({
    x: (x - left.value) / cellSize.value,
    y: (y - top.value) / cellSize.value,
  })

  /** Pans so that the board `position` (in cells) is at `point` (in pixels). */
  function anchorPosition(position: Point, point: Point) {
    center.x = position.x + (area.value.width / 2 - point.x) / cellSize.value
    center.y = position.y + (area.value.height / 2 - point.y) / cellSize.value
  }

  function zoomView(factor: number, point: Point = { x: area.value.width / 2, y: area.value.height / 2 }) {
    const position = toBoardPosition(point)
    zoomedCellSize.value = clamp(
      requestedCellSize.value * factor,
      effectiveMinCellSize.value,
      Math.max(MAX_CELL_SIZE, effectiveMinCellSize.value),
    )
    anchorPosition(position, point)
  }

  function resetView() {
    zoomedCellSize.value = undefined
    Object.assign(center, { x: size.value.columnCount / 2, y: size.value.rowCount / 2 })
  }
  watch(size, resetView, { immediate: true })

  return reactive({
    size,
    cellSize,
    left,
    top,
    visible,
    canPan: computed(() => cellSize.value > fitCellSize.value),
    canZoom: computed(
      () => cellSize.value > fitCellSize.value || fitCellSize.value < DEFAULT_CELL_SIZE * 0.75,
    ),
    zoomView,
    resetView,
    panView: (from: Point, to: Point) => anchorPosition(toBoardPosition(from), to),
    getCoordinatesAtPoint(point: Point): Coordinates | undefined {
      const { x, y } = toBoardPosition(point)
      const coordinates = [Math.floor(y), Math.floor(x)] as const
      return isInBounds(size.value, coordinates) ? coordinates : undefined
    },
    /** Centers the cell on each axis where it is outside the visible range or at its edge. */
    scrollToCell([row, column]: Coordinates) {
      const { firstRow, lastRow, firstColumn, lastColumn } = visible.value
      if (row <= firstRow || row >= lastRow) center.y = row + 0.5
      if (column <= firstColumn || column >= lastColumn) center.x = column + 0.5
    },
  })
}

export type Viewport = ReturnType<typeof useViewport>
