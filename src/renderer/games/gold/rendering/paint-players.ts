import { NO_CELL } from '@/games/gold/board'
import type { Point } from '@/games/gold/gold-map'
import type { Player } from '@/games/gold/player'
import { getWaypoints } from '@/games/gold/route'
import type { BoardFrame } from '@/renderer/components/board/painter'
import { paintDrawing } from '@/renderer/components/board/sprites'
import { createPawnDrawing, PLAYER_COLOR_TOKENS } from './drawings'
import type { Scene } from './paint-board'

const MAX_TRAIL_MOVE_COUNT = 60
const MIN_PAWN_SIZE_PX = 28

/** Each player's path has its own offset within a cell, so that overlapping paths remain distinguishable. */
const PATH_OFFSETS = [
  [-1, -1],
  [1, -0.33],
  [-0.33, 1],
  [0.33, 0.33],
]
const CORNER_DIRECTIONS = [
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
]

/** A player's rendering state in the current frame. */
export interface Pawn {
  readonly player: Readonly<Player>
  readonly position: Point
  readonly isMoving: boolean
  /** Previous positions, oldest first, ending at `position`. */
  readonly trail: Point[]
  readonly target?: Point
}

export function computePawns({ timeline, turn, moveProgress }: Scene): Pawn[] {
  const { settings } = timeline.record
  const toPoint = (cell: number) => ({
    x: cell % settings.columnCount,
    y: Math.floor(cell / settings.columnCount),
  })
  return timeline.getPlayersAfter(turn).map((player) => {
    const isMoving = moveProgress < 1 && turn > 0 && timeline.getPlayerIndex(turn) === player.playerIndex
    const move = isMoving ? timeline.getTurn(turn) : undefined
    const trail: Point[] = []
    let previousTurn = timeline.findLatestTurn(player.playerIndex, isMoving ? turn - 1 : turn)
    for (let count = 0; previousTurn > 0 && count < MAX_TRAIL_MOVE_COUNT; count++) {
      const { from, to } = timeline.getTurn(previousTurn)
      trail.unshift(...getWaypoints(settings, from, to).map(toPoint))
      previousTurn = timeline.findLatestTurn(player.playerIndex, previousTurn - 1)
    }
    const position = move ? interpolatePosition(toPoint(move.from), player, moveProgress) : player
    if (move) trail.push(toPoint(move.from), { x: position.x, y: toPoint(move.from).y }, position)
    const hasValidTarget =
      !player.out && player.target !== NO_CELL && timeline.getCellValue(player.target, turn) > 0
    const target = move && move.from !== move.to ? move.target : hasValidTarget ? player.target : NO_CELL
    return { player, position, isMoving, trail, target: target === NO_CELL ? undefined : toPoint(target) }
  })
}

function interpolatePosition(from: Point, to: Point, progress: number): Point {
  const horizontalDistance = Math.abs(to.x - from.x)
  const distanceWalked = (horizontalDistance + Math.abs(to.y - from.y)) * progress
  return {
    x: from.x + Math.sign(to.x - from.x) * Math.min(distanceWalked, horizontalDistance),
    y: from.y + Math.sign(to.y - from.y) * Math.max(distanceWalked - horizontalDistance, 0),
  }
}

export function paintPaths({ context, cellSize, getToken }: BoardFrame, pawns: Pawn[]): void {
  const width = Math.max(2, cellSize * 0.09)
  context.save()
  Object.assign(context, { lineWidth: width, lineCap: 'round', lineJoin: 'round' })
  for (const { player, position, trail, target } of pawns) {
    const [offsetX, offsetY] = PATH_OFFSETS[player.playerIndex].map((offset) => 0.5 + offset * 0.14)
    const strokePath = (points: Point[], alpha: number, dashes: number[]) => {
      context.globalAlpha = alpha
      context.setLineDash(dashes)
      context.beginPath()
      for (const { x, y } of points) context.lineTo((x + offsetX) * cellSize, (y + offsetY) * cellSize)
      context.stroke()
    }
    context.strokeStyle = getToken(PLAYER_COLOR_TOKENS[player.playerIndex])
    strokePath(trail, 0.3, [])
    // Drawn from the target, so that the dashes do not shift as the pawn moves.
    if (target) strokePath([target, { x: target.x, y: position.y }, position], 1, [width, width * 2])
  }
  context.restore()
}

export function paintTargets({ context, cellSize, getToken }: BoardFrame, pawns: Pawn[]): void {
  const width = Math.max(2, cellSize * 0.08)
  context.lineWidth = width
  for (const [index, { player, target }] of pawns.entries()) {
    if (!target) continue
    const innerRingCount = pawns.slice(0, index).filter((other) => isSamePoint(other.target, target)).length
    const radius = Math.max(cellSize / 2, 6) + innerRingCount * width * 1.2
    context.strokeStyle = getToken(PLAYER_COLOR_TOKENS[player.playerIndex])
    context.beginPath()
    context.arc((target.x + 0.5) * cellSize, (target.y + 0.5) * cellSize, radius, 0, 2 * Math.PI)
    context.stroke()
  }
}

const isSamePoint = (first: Point | undefined, second: Point) => first?.x === second.x && first.y === second.y

export function paintPawns(frame: BoardFrame, { timeline }: Scene, pawns: Pawn[]): void {
  const { context, cellSize } = frame
  const { rowCount, columnCount } = timeline.record.settings
  for (const { player, position, isMoving } of pawns) {
    const isCellShared = pawns.filter((other) => isSamePoint(other.position, position)).length > 1
    const size = Math.max(MIN_PAWN_SIZE_PX, cellSize * (isCellShared ? 0.7 : 1.1))
    const [shiftX, shiftY] = CORNER_DIRECTIONS[player.playerIndex].map((direction) =>
      isCellShared ? direction * size * 0.3 : 0,
    )
    const bounceHeight = isMoving
      ? Math.abs(Math.sin((position.x + position.y) * Math.PI)) * cellSize * 0.15
      : 0
    // A pawn larger than its cell is clamped to the board, so that it is not clipped.
    const toClampedPixel = (coordinate: number, shift: number, cellCount: number) =>
      Math.max(0, Math.min((coordinate + 0.5) * cellSize - size / 2 + shift, cellCount * cellSize - size))
    context.globalAlpha = player.out && !isMoving ? 0.5 : 1
    paintDrawing(
      frame,
      createPawnDrawing(player.playerIndex),
      toClampedPixel(position.x, shiftX, columnCount),
      toClampedPixel(position.y, shiftY - bounceHeight, rowCount),
      size,
    )
  }
  context.globalAlpha = 1
}
