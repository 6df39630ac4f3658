import type { Timeline } from '@/games/gold/timeline'
import type { BoardFrame } from '@/renderer/components/board/painter'
import { createSpriteCache } from '@/renderer/components/board/sprites'
import { createCoinDrawing } from './drawings'
import type { OverviewRenderer } from './overview'

const getCoinSprites = createSpriteCache(createCoinDrawing)

/** Below this cell size in pixels, a coin's value is illegible. */
const MIN_COIN_SIZE_PX = 11

export interface Scene {
  readonly timeline: Timeline
  readonly overview: OverviewRenderer
  readonly turn: number
  /** The progress of the pawn's move animation in `turn`, from 0 to 1. */
  readonly moveProgress: number
  readonly showHidden: boolean
}

export function paintCells(frame: BoardFrame): void {
  const { context, cellSize, getToken, isCleared } = frame
  const { rowCount, columnCount } = frame.size
  if (!isCleared) return
  context.fillStyle = getToken('--surface')
  context.fillRect(0, 0, columnCount * cellSize, rowCount * cellSize)
  if (cellSize >= MIN_COIN_SIZE_PX) {
    context.fillStyle = getToken('--sunken')
    context.globalAlpha = 0.6
    for (let row = frame.firstRow; row <= frame.lastRow; row++) {
      const firstDarkColumn = frame.firstColumn + ((row + frame.firstColumn + 1) % 2)
      for (let column = firstDarkColumn; column <= frame.lastColumn; column += 2) {
        context.fillRect(column * cellSize, row * cellSize, cellSize, cellSize)
      }
    }
    context.globalAlpha = 1
  }
  context.strokeStyle = getToken('--outline')
  context.lineWidth = 1.5
  context.strokeRect(0.75, 0.75, columnCount * cellSize - 1.5, rowCount * cellSize - 1.5)
}

/** Paints coin sprites, or the canvas from `getBitmap` if cells are smaller than `MIN_COIN_SIZE_PX`. */
export function paintCoins(
  frame: BoardFrame,
  getCellValue: (cell: number) => number,
  getBitmap: () => HTMLCanvasElement,
): void {
  const { context, cellSize } = frame
  const { rowCount, columnCount } = frame.size
  if (cellSize < MIN_COIN_SIZE_PX) {
    context.imageSmoothingEnabled = cellSize < 2
    context.drawImage(getBitmap(), 0, 0, columnCount * cellSize, rowCount * cellSize)
    return
  }
  const getSprite = getCoinSprites(frame)
  for (let row = frame.firstRow; row <= frame.lastRow; row++) {
    for (let column = frame.firstColumn; column <= frame.lastColumn; column++) {
      const value = getCellValue(row * columnCount + column)
      if (value !== 0)
        context.drawImage(getSprite(value), column * cellSize, row * cellSize, cellSize, cellSize)
    }
  }
}

export function paintGold(
  frame: BoardFrame,
  { timeline, overview, turn, moveProgress, showHidden }: Scene,
): void {
  const { collectTurns, cellValues } = timeline.record
  const getCellValue = (cell: number) => {
    // A collected coin remains visible until the pawn's move animation ends.
    if (moveProgress < 1 && collectTurns[cell] === turn) return Math.abs(cellValues[cell])
    const value = timeline.getCellValue(cell, turn)
    return showHidden ? value : Math.max(value, 0)
  }
  paintCoins(frame, getCellValue, () => {
    const { canvas, isComplete } = overview.renderTurn(turn, showHidden)
    if (!isComplete) frame.requestRepaint()
    return canvas
  })
}
