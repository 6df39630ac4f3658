// Counts layouts by dynamic programming over the cells in row-major order. At each free cell a ship starts,
// or the cell stays empty. Partial layouts merge into one state when they have the same skyline and the same
// ship counts (ships of each length still to place). Cells where no ship can start are skipped.
import { BOARD, CELLS } from '../fleet'
import { Layer } from './layer'
import {
  HEIGHT_BITS,
  computeMaxSkyline,
  getLowestBitIndex,
  COLUMN_SHIFTS,
  toSkyline,
  getOccupiedColumns,
} from './skyline'
import { DISTINCT_LENGTHS, PLACEMENTS, type ReducedProblem } from './reduced-problem'

const { columnCount: COLUMN_COUNT, rowCount: ROW_COUNT } = BOARD
const CELL_COUNT = CELLS.length

/** A move is a ship length placed horizontally (even) or vertically (odd). A set of moves is a bit mask. */
const MOVES = DISTINCT_LENGTHS.flatMap((length) => [length, 1]).map((width, move) => ({
  width,
  bit: 1 << move,
}))
const MOVE_COUNT = MOVES.length
const createMoveMask = (predicate: (width: number, move: number) => boolean) =>
  MOVES.reduce((moves, { width, bit }, move) => (predicate(width, move) ? moves | bit : moves), 0)

/** `shipCounts` packs each length's count into two bits, at the positions of that length's two moves. */
const getShipCountUnit = (move: number) => 1 << (move & ~1)
const MOVES_BY_SHIP_COUNTS = Uint8Array.from({ length: 1 << MOVE_COUNT }, (_, shipCounts) =>
  createMoveMask((_, move) => (shipCounts & (3 * getShipCountUnit(move))) !== 0),
)
const MOVE_COUNT_BY_MASK = MOVES_BY_SHIP_COUNTS.map(
  (_, moves) => MOVES.filter(({ bit }) => moves & bit).length,
)
/** Indexed by the lowest set bit of the skyline to the right of the current cell. */
const MOVES_BY_FREE_WIDTH = Uint8Array.from({ length: 32 }, (_, bit) =>
  createMoveMask((width) => width * HEIGHT_BITS <= bit),
)
const WIDTH_SENTINEL = 1 << (DISTINCT_LENGTHS[0] * HEIGHT_BITS)

/** A link packs a state index and a cell index. Dead ends and finished layouts each use a sentinel cell. */
const CELL_BITS = 7
const CELL_MASK = 127
const FINISHED = CELL_COUNT
const DEAD_END = CELL_COUNT + 1

/** The outgoing transitions of one cell's states. */
interface Transitions {
  readonly moves: Uint8Array
  /** For each state: the link for leaving the cell empty, then one link for each of its moves. */
  readonly links: Int32Array
}

class Sweep {
  private readonly layers = CELLS.map((): Layer | null => null)
  private readonly layerPool: Layer[] = []
  private readonly movesByCell = new Uint8Array(CELL_COUNT)
  /** Indexed by `cell * MOVE_COUNT + move`. */
  private readonly placementIds = new Int32Array(CELL_COUNT * MOVE_COUNT)
  private readonly footprints = new Int32Array(CELL_COUNT * MOVE_COUNT)
  /** By row, as skylines: the cells where a ship can start, and the hits to cover. */
  private readonly startsByRow = new Int32Array(ROW_COUNT + 1)
  private readonly hitsByRow = new Int32Array(ROW_COUNT + 1)
  private readonly lastHitRow: number
  /** By cell: the `shipCounts` bits of the lengths that cannot start at or after that cell. */
  private readonly unplaceableMasks = new Uint8Array(CELL_COUNT + 1).fill(-1)
  private links = new Int32Array(0)

  constructor({ candidates, uncoveredHits }: ReducedProblem) {
    for (const { id, lengthIndex, cells, margin } of candidates) {
      const [firstCell, secondCell] = cells
      const move = lengthIndex * 2 + (secondCell === firstCell + 1 ? 0 : 1)
      this.movesByCell[firstCell] |= 1 << move
      this.placementIds[firstCell * MOVE_COUNT + move] = id
      this.footprints[firstCell * MOVE_COUNT + move] = toSkyline([
        ...cells,
        ...margin.filter((cell) => cell > firstCell),
      ])
      this.startsByRow[Math.floor(firstCell / COLUMN_COUNT)] |= 1 << COLUMN_SHIFTS[firstCell]
    }
    for (const cell of uncoveredHits)
      this.hitsByRow[Math.floor(cell / COLUMN_COUNT)] |= 1 << COLUMN_SHIFTS[cell]
    this.lastHitRow = Math.floor(Math.max(-1, ...uncoveredHits) / COLUMN_COUNT)
    for (let cell = CELL_COUNT - 1; cell >= 0; cell--) {
      this.unplaceableMasks[cell] =
        this.unplaceableMasks[cell + 1] & ~MOVES_BY_SHIP_COUNTS[this.movesByCell[cell]]
    }
  }

  countLayouts(shipCounts: number): { layoutCount: number; placementCounts: Float64Array } {
    const startLink = this.advanceToNextState(0, 0, 0, shipCounts)
    const transitionsByCell = CELLS.map((cell) => this.expandStates(cell))
    const pathCounts = [...transitionsByCell.map(({ moves }) => moves.length), 1, 1].map(
      (stateCount) => new Float64Array(stateCount),
    )
    pathCounts[startLink & CELL_MASK][startLink >> CELL_BITS] = 1
    for (const cell of CELLS) propagateForward(transitionsByCell[cell], pathCounts[cell], pathCounts)
    const [layoutCount] = pathCounts[FINISHED]
    pathCounts[FINISHED][0] = 1
    pathCounts[DEAD_END][0] = 0
    const placementCounts = new Float64Array(PLACEMENTS.length)
    for (let cell = CELL_COUNT - 1; cell >= 0; cell--) {
      propagateBackward(
        transitionsByCell[cell],
        pathCounts[cell],
        pathCounts,
        this.placementIds.subarray(cell * MOVE_COUNT),
        placementCounts,
      )
    }
    return { layoutCount, placementCounts }
  }

  private getLayer(cell: number): Layer {
    return (this.layers[cell] ??= this.layerPool.pop() ?? new Layer())
  }

  /** Advances to the next cell where a ship can start, and returns a link to the state there. */
  private advanceToNextState(row: number, shift: number, skyline: number, shipCounts: number): number {
    for (let aheadMask = -1 << shift; ; aheadMask = -1, row++) {
      if (shipCounts === 0 && row > this.lastHitRow) return FINISHED
      if (row === ROW_COUNT) return DEAD_END
      const occupiedColumns = getOccupiedColumns(skyline)
      const startColumns = shipCounts === 0 ? 0 : this.startsByRow[row] & ~occupiedColumns & aheadMask
      const skippedMask = aheadMask & ((startColumns & -startColumns) - 1)
      if (this.hitsByRow[row] & ~occupiedColumns & skippedMask) return DEAD_END
      skyline -= occupiedColumns & skippedMask
      if (startColumns === 0) continue
      const cell = row * COLUMN_COUNT + ((getLowestBitIndex(startColumns) / HEIGHT_BITS) | 0)
      if (shipCounts & this.unplaceableMasks[cell]) return DEAD_END
      return (this.getLayer(cell).getOrInsert(skyline, shipCounts) << CELL_BITS) | cell
    }
  }

  private expandStates(cell: number): Transitions {
    const layer = this.getLayer(cell)
    const { size, skylines, shipCountsByState } = layer
    if (this.links.length < size * (MOVE_COUNT + 1)) this.links = new Int32Array(2 * size * (MOVE_COUNT + 1))
    const { links, footprints } = this
    const row = Math.floor(cell / COLUMN_COUNT)
    const shift = COLUMN_SHIFTS[cell]
    const isHitCell = (this.hitsByRow[row] >> shift) & 1
    const moves = new Uint8Array(size)
    let linkIndex = 0
    for (let stateIndex = 0; stateIndex < size; stateIndex++) {
      const skyline = skylines[stateIndex]
      const shipCounts = shipCountsByState[stateIndex]
      const freeWidthBit = getLowestBitIndex((skyline >> shift) | WIDTH_SENTINEL)
      moves[stateIndex] =
        this.movesByCell[cell] & MOVES_BY_SHIP_COUNTS[shipCounts] & MOVES_BY_FREE_WIDTH[freeWidthBit]
      links[linkIndex++] = isHitCell
        ? DEAD_END
        : this.advanceToNextState(row, shift + HEIGHT_BITS, skyline, shipCounts)
      for (
        let remainingMoves = moves[stateIndex];
        remainingMoves !== 0;
        remainingMoves &= remainingMoves - 1
      ) {
        const move = getLowestBitIndex(remainingMoves)
        const nextSkyline = computeMaxSkyline(skyline, footprints[cell * MOVE_COUNT + move])
        links[linkIndex++] = this.advanceToNextState(
          row,
          shift,
          nextSkyline,
          shipCounts - getShipCountUnit(move),
        )
      }
    }
    const transitions = { moves, links: links.slice(0, linkIndex) }
    layer.clear()
    this.layerPool.push(layer)
    return transitions
  }
}

/** Forward pass: adds each state's path count to its successors in `countsByCell`. */
function propagateForward(
  { moves, links }: Transitions,
  pathCounts: Float64Array,
  countsByCell: Float64Array[],
): void {
  for (let stateIndex = 0, linkIndex = 0; stateIndex < pathCounts.length; stateIndex++) {
    const end = linkIndex + 1 + MOVE_COUNT_BY_MASK[moves[stateIndex]]
    for (; linkIndex < end; linkIndex++)
      countsByCell[links[linkIndex] & CELL_MASK][links[linkIndex] >> CELL_BITS] += pathCounts[stateIndex]
  }
}

/** Backward pass: replaces each state's path count by its completion count. Their product counts layouts. */
function propagateBackward(
  { moves, links }: Transitions,
  pathCounts: Float64Array,
  completionsByCell: Float64Array[],
  placementIds: Int32Array,
  placementCounts: Float64Array,
) {
  for (let stateIndex = 0, linkIndex = 0; stateIndex < pathCounts.length; stateIndex++) {
    const emptyLink = links[linkIndex++]
    let total = completionsByCell[emptyLink & CELL_MASK][emptyLink >> CELL_BITS]
    for (let remainingMoves = moves[stateIndex]; remainingMoves !== 0; remainingMoves &= remainingMoves - 1) {
      const moveLink = links[linkIndex++]
      const completionCount = completionsByCell[moveLink & CELL_MASK][moveLink >> CELL_BITS]
      total += completionCount
      placementCounts[placementIds[getLowestBitIndex(remainingMoves)]] +=
        pathCounts[stateIndex] * completionCount
    }
    pathCounts[stateIndex] = total
  }
}

/** Returns the number of layouts, and the number that use each placement. */
export const countLayouts = (problem: ReducedProblem) =>
  new Sweep(problem).countLayouts(
    problem.remainingShipCounts.reduce(
      (shipCounts, shipCount, lengthIndex) => shipCounts + shipCount * getShipCountUnit(lengthIndex * 2),
      0,
    ),
  )
