import { getNeighborIndices } from '@/core/grid'
import { createFixedBoard, type InitialState } from './initial-state'
import { explainSafeCell, type Hint } from './logic/hint'
import { MineSweeper, type Move } from './mine-sweeper'
import { CLOSED, type Position } from './position'
import { computeMineProbabilities } from './solver/probabilities'

export type MoveAssessment =
  | { readonly kind: 'avoidable'; readonly steps: readonly Hint[] }
  | { readonly kind: 'forced'; readonly probability: number; readonly minProbability: number }
  | { readonly kind: 'lucky'; readonly probability: number }
  | { readonly kind: 'certain-mine' | 'sure' | 'too-hard' }

export interface Review {
  readonly assessment: MoveAssessment
  /** The board's 3BV: the minimum number of clicks that clears it without flags. */
  readonly threeBV: number
  readonly solvedThreeBV: number
}

/** Returns one cell for each connected region of zeros, then each safe cell that is still closed. */
function findMinimalClicks(finishedEngine: MineSweeper, initialState: InitialState): number[] {
  const engine = new MineSweeper(
    createFixedBoard({ ...initialState, mines: finishedEngine.mines }, initialState.rules),
  )
  const safeCells = Array.from(engine.position.numbers.keys()).filter((cell) => !engine.hasMine(cell))
  const zeroCells = safeCells.filter(
    (cell) => !getNeighborIndices(initialState, cell).some((neighbor) => engine.hasMine(neighbor)),
  )
  return zeroCells.concat(safeCells).filter((cell) => engine.applyMove({ kind: 'open', cell }).ok)
}

function assessLoss(position: Position, explodedCell: number): MoveAssessment {
  const steps = explainSafeCell(position)
  if (steps.length > 0) return { kind: 'avoidable', steps }
  const probabilities = computeMineProbabilities(position)
  if (!probabilities.ok) return { kind: 'too-hard' }
  if (probabilities.value[explodedCell] === 1) return { kind: 'certain-mine' }
  const minProbability = probabilities.value.reduce(
    (minimum, probability, cell) =>
      position.numbers[cell] === CLOSED ? Math.min(minimum, probability) : minimum,
    1,
  )
  return { kind: 'forced', probability: probabilities.value[explodedCell], minProbability }
}

function assessWin(position: Position, openedCells: readonly number[]): MoveAssessment {
  const probabilities = computeMineProbabilities(position)
  if (!probabilities.ok) return { kind: 'too-hard' }
  const probability = Math.max(...openedCells.map((cell) => probabilities.value[cell]))
  return probability === 0 ? { kind: 'sure' } : { kind: 'lucky', probability }
}

/** Assesses the last move of a finished game, using only the information visible before that move. */
export function reviewGame(initialState: InitialState, moves: readonly Move[]): Review {
  const engine = new MineSweeper(initialState)
  for (const move of moves.slice(0, -1)) engine.applyMove(move)
  const previousPosition = { ...engine.position, numbers: engine.position.numbers.slice() }
  const wasGuaranteedSafe =
    engine.openCount === 0 && (initialState.spares.length > 0 || initialState.start !== undefined)
  const lastMove = moves[moves.length - 1]
  engine.applyMove(lastMove)

  const isOpen = (cell: number) => engine.position.numbers[cell] !== CLOSED
  const openedCells =
    lastMove.kind === 'chord'
      ? getNeighborIndices(initialState, lastMove.cell).filter(isOpen)
      : [lastMove.cell]
  const clicks = findMinimalClicks(engine, initialState)
  const assessLastMove = () =>
    engine.explodedCell === undefined
      ? assessWin(previousPosition, openedCells)
      : assessLoss(previousPosition, engine.explodedCell)
  return {
    assessment: wasGuaranteedSafe ? { kind: 'sure' } : assessLastMove(),
    threeBV: clicks.length,
    solvedThreeBV: clicks.filter(isOpen).length,
  }
}
