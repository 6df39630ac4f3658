import type { GridSize } from '@/core/grid'

/**
 * Returns a path's start, corner and end. The path runs along X first; if it is straight, the corner equals
 * an end.
 */
function getPathVertices({ columnCount }: GridSize, from: number, to: number): number[] {
  return [from, from - (from % columnCount) + (to % columnCount), to]
}

/** Returns a path's start, its corner if it has one, and its end. */
export const getWaypoints = (size: GridSize, from: number, to: number): number[] => [
  ...new Set(getPathVertices(size, from, to)),
]

/** Returns every cell of the path, including `from`. */
export function getPathCells(size: GridSize, from: number, to: number): number[] {
  const [, corner] = getPathVertices(size, from, to)
  const cells = [from]
  let cell = from
  while (cell !== corner) cells.push((cell += Math.sign(corner - cell)))
  while (cell !== to) cells.push((cell += Math.sign(to - cell) * size.columnCount))
  return cells
}
