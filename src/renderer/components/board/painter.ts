import type { GridSize } from '@/core/grid'

/** The visible part of a board and its theme. Lengths are in CSS pixels. */
export interface BoardView {
  readonly size: GridSize
  /** Size of the cell area. The axes are in a `margin` above it and to its left. */
  readonly width: number
  readonly height: number
  readonly margin: number
  readonly pixelRatio: number
  /** Offset of the board's top-left corner within the cell area. */
  readonly left: number
  readonly top: number
  /** Side length of a cell: a whole number of device pixels, unless cells are tiny. May be below 1. */
  readonly cellSize: number
  readonly firstRow: number
  readonly lastRow: number
  readonly firstColumn: number
  readonly lastColumn: number
  /** Returns the current value of the CSS custom property `name`, such as `--accent`. */
  getToken(name: string): string
}

/** The context's origin is the board's top left: a cell is at (column × cellSize, row × cellSize). */
export interface BoardFrame extends BoardView {
  readonly context: CanvasRenderingContext2D
  /** False if the canvas still contains the previous frame. */
  readonly isCleared: boolean
  /** Schedules another frame, for painting that spans several frames. */
  requestRepaint(): void
}

export type BoardPainter = (frame: BoardFrame) => void

/** Returns the smallest label interval (1, 2, 5, 10…) that keeps labels `minSpacing` pixels apart. */
function getLabelStep(cellSize: number, minSpacing: number): number {
  return [1, 2, 5, 10, 20, 50, 100].find((step) => step * cellSize >= minSpacing) ?? 200
}

/** Paints the zero-based indices of the visible rows and columns in the margin. */
export function paintAxes(context: CanvasRenderingContext2D, view: BoardView): void {
  const { cellSize, getToken, margin, left, top, ...visible } = view
  const fontSize = margin * 0.42
  const edge = { x: Math.max(0, -left), y: Math.max(0, -top) }
  context.font = `700 ${fontSize}px ${getToken('--font')}`
  context.fillStyle = getToken('--muted')
  context.textBaseline = 'middle'

  context.textAlign = 'center'
  const columnStep = getLabelStep(cellSize, fontSize * (0.62 * String(visible.lastColumn).length + 0.4))
  for (let column = visible.firstColumn; column <= visible.lastColumn; column++) {
    const x = (column + 0.5) * cellSize
    if (column % columnStep === 0 && x >= edge.x) context.fillText(String(column), x, edge.y - fontSize * 0.8)
  }

  context.textAlign = 'right'
  const rowStep = getLabelStep(cellSize, fontSize * 1.3)
  for (let row = visible.firstRow; row <= visible.lastRow; row++) {
    const y = (row + 0.5) * cellSize
    if (row % rowStep === 0 && y >= edge.y) context.fillText(String(row), edge.x - fontSize * 0.45, y)
  }
}
