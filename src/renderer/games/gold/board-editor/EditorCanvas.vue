<script setup lang="ts">
import { computed } from 'vue'
import { toCellIndex, type Coordinates } from '@/core/grid'
import { getCornerCells } from '@/games/gold/board'
import { PLAYER_LABELS } from '@/games/gold/settings'
import BoardCanvas from '@/renderer/components/board/BoardCanvas.vue'
import type { PressKind } from '@/renderer/components/board/gestures'
import type { BoardFrame } from '@/renderer/components/board/painter'
import { paintDrawing } from '@/renderer/components/board/sprites'
import { t } from '@/renderer/services/language'
import { createPawnDrawing } from '../rendering/drawings'
import { GoldBitmap } from '../rendering/overview'
import { paintCoins, paintCells } from '../rendering/paint-board'
import { useBoardEditorStore } from './store'

const editor = useBoardEditorStore()

const bitmapCanvas = computed(() => {
  const bitmap = new GoldBitmap(editor.board)
  const { cellValues } = editor.board
  for (let cell = 0; cell < cellValues.length; cell++)
    if (cellValues[cell] !== 0) bitmap.setCell(cell, cellValues[cell])
  return bitmap.flushToCanvas()
})

function paintPieces(frame: BoardFrame) {
  const { board } = editor
  const { cellSize } = frame
  paintCoins(
    frame,
    (cell) => board.cellValues[cell],
    () => bitmapCanvas.value,
  )
  for (const [playerIndex, cell] of getCornerCells(board).entries()) {
    paintDrawing(
      frame,
      createPawnDrawing(playerIndex),
      (cell % board.columnCount) * cellSize,
      Math.floor(cell / board.columnCount) * cellSize,
      cellSize,
    )
  }
}

function describeCell(coordinates: Coordinates): string {
  const messages = t.value.gold
  const cell = toCellIndex(editor.board, coordinates)
  const value = editor.board.cellValues[cell]
  const playerIndex = getCornerCells(editor.board).indexOf(cell)
  const coins = value > 0 ? [messages.coin(value)] : value < 0 ? [messages.hiddenCoin(-value)] : []
  return messages.cellName(
    coordinates[1],
    coordinates[0],
    playerIndex < 0 ? coins : [messages.player(PLAYER_LABELS[playerIndex])],
  )
}

function onPress(coordinates: Coordinates, kind: PressKind) {
  editor.editCell(toCellIndex(editor.board, coordinates), editor.isErasing || kind === 'secondary')
}

function onKeyDown({ key }: KeyboardEvent, coordinates: Coordinates) {
  if (key === 'Delete' || key === 'Backspace') onPress(coordinates, 'secondary')
}
</script>

<template>
  <BoardCanvas
    :size="editor.board"
    :label="t.gold.board"
    :paint-background="paintCells"
    :paint-foreground="paintPieces"
    :describe-cell
    has-zoom-column
    @press="onPress"
    @key="onKeyDown"
  />
</template>
