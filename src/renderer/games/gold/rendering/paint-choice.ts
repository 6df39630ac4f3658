import type { GridSize } from '@/core/grid'
import type { TargetExplanation } from '@/games/gold/candidates'
import { getWaypoints } from '@/games/gold/route'
import type { BoardFrame } from '@/renderer/components/board/painter'
import { paintDrawing } from '@/renderer/components/board/sprites'
import { createCoinDrawing, PLAYER_COLOR_TOKENS } from './drawings'

const MIN_MARKER_SIZE_PX = 18

const getCellCenter = ({ cellSize }: BoardFrame, { columnCount }: GridSize, cell: number) =>
  [((cell % columnCount) + 0.5) * cellSize, (Math.floor(cell / columnCount) + 0.5) * cellSize] as const

function paintRing(
  frame: BoardFrame,
  size: GridSize,
  cell: number,
  color: string,
  lineWidthRatio: number,
): number {
  const { context, cellSize, getToken } = frame
  const radius = Math.max(cellSize, MIN_MARKER_SIZE_PX) * 0.55
  Object.assign(context, { strokeStyle: getToken(color), lineWidth: radius * lineWidthRatio })
  context.beginPath()
  context.arc(...getCellCenter(frame, size, cell), radius, 0, 2 * Math.PI)
  context.stroke()
  return radius
}

/** Paints the path from `from` to the target `to` in the player's color. */
export function paintTargetPath(
  frame: BoardFrame,
  size: GridSize,
  playerIndex: number,
  from: number,
  to: number,
): void {
  const { context } = frame
  paintRing(frame, size, to, PLAYER_COLOR_TOKENS[playerIndex], 0.26)
  context.save()
  context.globalAlpha = 0.55
  context.beginPath()
  for (const cell of getWaypoints(size, from, to)) context.lineTo(...getCellCenter(frame, size, cell))
  context.stroke()
  context.restore()
}

/** Dims the board, then highlights each candidate with its rank. Excluded candidates are struck through. */
export function paintCandidates(
  frame: BoardFrame,
  size: GridSize,
  from: number,
  { playerIndex, choice, candidates }: TargetExplanation,
): void {
  const { context, cellSize, getToken } = frame
  context.save()
  Object.assign(context, { globalAlpha: 0.6, fillStyle: getToken('--surface') })
  context.fillRect(2, 2, size.columnCount * cellSize - 4, size.rowCount * cellSize - 4)
  context.globalAlpha = 1
  paintTargetPath(frame, size, playerIndex, from, choice.cell)
  for (const { cell, value, rank, fasterOpponent } of candidates) {
    const [x, y] = getCellCenter(frame, size, cell)
    paintDrawing(frame, createCoinDrawing(value), x - cellSize / 2, y - cellSize / 2, cellSize)
    const color =
      cell === choice.cell ? PLAYER_COLOR_TOKENS[playerIndex] : fasterOpponent ? '--danger' : '--muted'
    const radius = paintRing(frame, size, cell, color, 0.12)
    if (fasterOpponent) context.stroke(new Path2D(`M${x - radius} ${y + radius}L${x + radius} ${y - radius}`))

    const height = radius * 1.05
    context.font = `900 ${height * 0.8}px ${getToken('--font')}`
    const width = Math.max(height, context.measureText(String(rank)).width + height / 2)
    const left = Math.min(x + radius * 0.35, size.columnCount * cellSize - width)
    const top = Math.max(y - radius * 1.35, 0)
    context.fillStyle = getToken(color)
    context.beginPath()
    context.roundRect(left, top, width, height, height / 2)
    context.fill()
    Object.assign(context, { fillStyle: getToken('--surface'), textAlign: 'center', textBaseline: 'middle' })
    context.fillText(String(rank), left + width / 2, top + height * 0.55)
  }
  context.restore()
}
