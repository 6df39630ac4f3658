import { getNeighborIndices } from '@/core/grid'
import { Random } from '@/core/random'
import { generateRandomBoard } from '../../initial-state'
import { MineSweeper } from '../../mine-sweeper'
import { CLOSED } from '../../position'
import { computeMineProbabilities } from '../probabilities'
import { selectBestCell } from '../cell-selection'

/**
 * Plays one game with the solver and returns whether it won. The first move is safe, but not always a 0.
 * Safe cells are opened in one batch, because `selectBestCell` would select all of them before any guess.
 */
export function playGame(boardConfig, seed, stream, onPosition = undefined) {
  const engine = new MineSweeper(generateRandomBoard(boardConfig, 'assignment', new Random(seed, stream)))
  const { position } = engine
  while (engine.status === 'playing') {
    onPosition?.(position)
    const probabilities = computeMineProbabilities(position).value
    if (!probabilities) break
    const cellsToOpen = [selectBestCell(position, probabilities)]
    for (let cell = 0; cell < probabilities.length; cell++) {
      if (probabilities[cell] === 0 && position.numbers[cell] === CLOSED) cellsToOpen.push(cell)
    }
    for (const cell of cellsToOpen) {
      if (position.numbers[cell] !== CLOSED) continue
      engine.applyMove({ kind: 'open', cell })
      if (position.numbers[cell] === 0) cellsToOpen.push(...getNeighborIndices(boardConfig, cell))
    }
  }
  return engine.status === 'won'
}
