import { getNeighborIndices, toRows } from '@/core/grid'
import { Random } from '@/core/random'
import { generateRandomBoard } from '../../initial-state'
import { MineSweeper } from '../../mine-sweeper'
import { CLOSED } from '../../position'

export const parsePosition = (rows, mineCount) => ({
  rowCount: rows.length,
  columnCount: rows[0].length,
  mineCount,
  numbers: Int8Array.from([...rows.join('')], (symbol) => (symbol === '-' ? CLOSED : Number(symbol))),
})

export const formatPositionRows = (position) =>
  toRows(position, (cell) => (position.numbers[cell] === CLOSED ? '-' : position.numbers[cell])).map((row) =>
    row.join(''),
  )

/** Generates a random layout and opens each safe cell for which `shouldOpen(cell, random)` is true. */
export function generatePosition(boardConfig, seed, shouldOpen, rules = 'assignment') {
  const random = new Random(seed)
  const engine = new MineSweeper({ ...generateRandomBoard(boardConfig, rules, random), spares: [] })
  for (let cell = 0; cell < boardConfig.rowCount * boardConfig.columnCount; cell++) {
    if (!engine.hasMine(cell) && shouldOpen(cell, random)) engine.applyMove({ kind: 'open', cell })
  }
  return engine.position
}

export const generateScatteredPosition = (boardConfig, seed, openPercent) =>
  generatePosition(boardConfig, seed, (_, random) => random.nextInt(100) < openPercent)

/** Returns every layout that is consistent with `position`, as a bitmask of cells, by brute force. */
export function enumerateLayoutMasks(position) {
  const { numbers, mineCount } = position
  const cells = [...numbers.keys()]
  const closedCells = cells.filter((cell) => numbers[cell] === CLOSED)
  const enumerateCombinations = (candidateCells, count) =>
    count === 0
      ? [0]
      : candidateCells.flatMap((cell, index) =>
          enumerateCombinations(candidateCells.slice(index + 1), count - 1).map((rest) => rest | (1 << cell)),
        )
  return enumerateCombinations(closedCells, mineCount).filter((layout) =>
    cells.every(
      (cell) => numbers[cell] === CLOSED || numbers[cell] === countAdjacentMines(position, layout, cell),
    ),
  )
}

export const countAdjacentMines = (size, layout, cell) =>
  getNeighborIndices(size, cell).filter((neighbor) => (layout >> neighbor) & 1).length
