// A skyline holds, for each column, the number of upcoming cells occupied by a ship or its margin.
// The ten heights are packed into one small integer, and processed in parallel with bit operations.
import { BOARD, CELLS } from '../fleet'

export const HEIGHT_BITS = 3
const HEIGHT_MASK = 0o7
const ALL_COLUMNS_MASK = 0o1111111111
const EVEN_COLUMNS_MASK = 0o0707070707
const EVEN_GUARD_BITS = 0o1010101010

/** By cell index: the bit offset of the cell's column in a skyline. */
export const COLUMN_SHIFTS = Uint8Array.from(CELLS, (cell) => (cell % BOARD.columnCount) * HEIGHT_BITS)

/** In each column, `cells` must be contiguous and start at the sweep's frontier. */
export const toSkyline = (cells: readonly number[]): number =>
  cells.reduce((heights, cell) => heights + (1 << COLUMN_SHIFTS[cell]), 0)

/** Returns a skyline with height 1 in each column where `skyline` is nonzero. */
export const getOccupiedColumns = (skyline: number): number =>
  (skyline | (skyline >> 1) | (skyline >> 2)) & ALL_COLUMNS_MASK

export const getLowestBitIndex = (bits: number): number => 31 - Math.clz32(bits & -bits)

function computeEvenColumnMax(first: number, second: number): number {
  first &= EVEN_COLUMNS_MASK
  second &= EVEN_COLUMNS_MASK
  // The guard bit above a column stays set unless the subtraction borrows from it.
  const firstIsHigherMask =
    ((((first | EVEN_GUARD_BITS) - second) & EVEN_GUARD_BITS) >> HEIGHT_BITS) * HEIGHT_MASK
  return (first & firstIsHigherMask) | (second & ~firstIsHigherMask)
}

export const computeMaxSkyline = (first: number, second: number): number =>
  computeEvenColumnMax(first, second) |
  (computeEvenColumnMax(first >> HEIGHT_BITS, second >> HEIGHT_BITS) << HEIGHT_BITS)
