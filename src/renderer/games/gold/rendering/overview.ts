import type { GridSize } from '@/core/grid'
import type { Timeline } from '@/games/gold/timeline'
import { getCoinColor } from './drawings'

/** Converts a `#rrggbb` color to the four bytes of an opaque pixel. */
function toPixel(color: string): number {
  const channels = [1, 3, 5].map((start) => parseInt(color.slice(start, start + 2), 16))
  return new Uint32Array(Uint8Array.of(...channels, 255).buffer)[0]
}

const COIN_PIXELS = [5, 10, 15, 20].map((value) => toPixel(getCoinColor(value)))
const HIDDEN_PIXEL = toPixel('#22a7ab')

/** The gold at one pixel per cell, for zoom levels too low to draw coins. */
export class GoldBitmap {
  private readonly canvas = document.createElement('canvas')
  private readonly image: ImageData
  private readonly pixels: Uint32Array
  private isDirty = false

  constructor({ rowCount, columnCount }: GridSize) {
    Object.assign(this.canvas, { width: columnCount, height: rowCount })
    this.image = new ImageData(columnCount, rowCount)
    this.pixels = new Uint32Array(this.image.data.buffer)
  }

  setCell(cell: number, value: number): void {
    this.isDirty = true
    if (value > 0) this.pixels[cell] = COIN_PIXELS[Math.min(((value - 1) / 5) | 0, COIN_PIXELS.length - 1)]
    else this.pixels[cell] = value < 0 ? HIDDEN_PIXEL : 0
  }

  flushToCanvas(): HTMLCanvasElement {
    if (this.isDirty) this.canvas.getContext('2d')?.putImageData(this.image, 0, 0)
    this.isDirty = false
    return this.canvas
  }
}

/** The number of consecutive cells painted per frame. */
const CELLS_PER_FRAME = 2 ** 17
/** The approximate cost of repainting one turn's cells (random access), measured in consecutive cells. */
const TURN_REPAINT_COST = 16

/**
 * Renders a game's bitmap at any turn. A short seek in either direction repaints only the changed cells. A
 * long seek repaints the whole board, over several frames if it is large.
 */
export class OverviewRenderer {
  private readonly bitmap: GoldBitmap
  private renderedState?: { turn: number; showHidden: boolean }
  private nextCell = 0
  private pendingCellCount = 0

  constructor(private readonly timeline: Timeline) {
    this.bitmap = new GoldBitmap(timeline.record.settings)
  }

  renderTurn(turn: number, showHidden: boolean): { canvas: HTMLCanvasElement; isComplete: boolean } {
    const { timeline, renderedState, bitmap } = this
    const { cellValues } = timeline.record
    const repaintCell = (cell: number) => {
      if (cellValues[cell] === 0) return
      const value = timeline.getCellValue(cell, turn)
      bitmap.setCell(cell, showHidden ? value : Math.max(value, 0))
    }
    if (
      renderedState?.showHidden !== showHidden ||
      Math.abs(turn - renderedState.turn) * TURN_REPAINT_COST > CELLS_PER_FRAME
    )
      this.pendingCellCount = cellValues.length
    else timeline.forEachChangedCell(renderedState.turn, turn, repaintCell)
    this.renderedState = { turn, showHidden }

    // A full repaint resumes at `nextCell`, so that every cell is still updated while the slider is dragged.
    const cellCount = Math.min(this.pendingCellCount, CELLS_PER_FRAME, cellValues.length - this.nextCell)
    for (let cell = this.nextCell; cell < this.nextCell + cellCount; cell++) repaintCell(cell)
    this.nextCell = (this.nextCell + cellCount) % cellValues.length
    this.pendingCellCount -= cellCount
    return { canvas: bitmap.flushToCanvas(), isComplete: this.pendingCellCount === 0 }
  }
}
