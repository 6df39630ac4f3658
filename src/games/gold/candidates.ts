import { getDistance } from './board'
import { evaluateTarget, explainChoice, type TargetEvaluation, type TargetChoice } from './events'
import { countMoves } from './gold-map'
import { getPlayerCell } from './player'
import type { Timeline } from './timeline'

const MAX_LISTED_CANDIDATES = 6

export interface Candidate extends TargetEvaluation {
  /** 1-based. Strategy A's candidates are ranked by distance, all others by profit. */
  readonly rank: number
  /** Set if strategy D excluded this candidate: the opponent that reaches it first. */
  readonly fasterOpponent?: { readonly playerIndex: number; readonly moveCount: number }
}

export interface TargetExplanation {
  readonly turn: number
  readonly playerIndex: number
  readonly choice: TargetChoice
  /** The number of pieces that the player could choose from. */
  readonly candidateCount: number
  /** The top candidates, the selected one and all excluded ones, best first. */
  readonly candidates: readonly Candidate[]
  /** Set if `otherCell` scored the same as the target. `criterion` is the rule that broke the tie. */
  readonly tie?: { readonly otherCell: number; readonly criterion: 'distance' | 'y' | 'x' }
}

/** Visits each cell whose gold was visible when the player of `turn` chose, including its own reveals. */
function forEachVisibleCell(timeline: Timeline, turn: number, visitCell: (cell: number) => void): void {
  const { cellValues, revealTurns, collectTurns } = timeline.record
  for (let cell = 0; cell < cellValues.length; cell++) {
    if (cellValues[cell] !== 0 && revealTurns[cell] < turn && collectTurns[cell] >= turn) visitCell(cell)
  }
  for (const encodedCell of timeline.getRevealedCells(turn)) if (encodedCell >= 0) visitCell(encodedCell)
}

/** Ranks the candidates of `turn`, which must be a turn in which a target was chosen. */
export function explainTurn(timeline: Timeline, turn: number): TargetExplanation {
  const { settings, cellValues } = timeline.record
  const { playerIndex, from, target } = timeline.getTurn(turn)
  const choice = explainChoice(timeline, turn, from, target)
  const ranksByProfit = choice.reason !== 'nearest'

  const scoreCell = (cell: number) => {
    const distance = getDistance(settings, from, cell)
    const totalMoveCost = countMoves(distance, settings.stepsPerMove) * settings.moveCost[playerIndex]
    return {
      cell,
      distance,
      score: ranksByProfit ? Math.abs(cellValues[cell]) - totalMoveCost : -distance,
      rank: 1,
    }
  }
  type ScoredCell = ReturnType<typeof scoreCell>
  const compareCells = (first: ScoredCell, second: ScoredCell) =>
    second.score - first.score || first.distance - second.distance || first.cell - second.cell

  const requiredCells = [target, ...choice.excludedCells]
    .filter((cell) => cell !== from || cell === target)
    .map(scoreCell)
  const topCells: ScoredCell[] = []
  let candidateCount = 0
  forEachVisibleCell(timeline, turn, (cell) => {
    if (cell === from && cell !== target) return
    candidateCount++
    const scoredCell = scoreCell(cell)
    for (const other of requiredCells) if (compareCells(scoredCell, other) < 0) other.rank++
    if (
      topCells.length === MAX_LISTED_CANDIDATES &&
      compareCells(scoredCell, topCells[MAX_LISTED_CANDIDATES - 1]) > 0
    )
      return
    topCells.push(scoredCell)
    topCells.sort(compareCells).splice(MAX_LISTED_CANDIDATES)
  })
  const listedCells = [
    ...topCells.map((scoredCell, index) => ({ ...scoredCell, rank: index + 1 })),
    ...requiredCells.filter(({ rank }) => rank > MAX_LISTED_CANDIDATES).sort(compareCells),
  ]

  const [scoredTarget] = requiredCells
  const isRuleBased = ['nearest', 'profitable', 'winnable', 'all-contested'].includes(choice.reason)
  const tiedCell = listedCells.find(
    ({ cell, score }) =>
      isRuleBased && cell !== target && score === scoredTarget.score && !choice.excludedCells.includes(cell),
  )
  const getRow = (cell: number) => Math.floor(cell / settings.columnCount)
  const tie: TargetExplanation['tie'] = tiedCell && {
    otherCell: tiedCell.cell,
    criterion:
      tiedCell.distance !== scoredTarget.distance
        ? 'distance'
        : getRow(tiedCell.cell) !== getRow(target)
          ? 'y'
          : 'x',
  }
  const candidates = listedCells.map(({ cell, rank }) => ({
    ...evaluateTarget(timeline, playerIndex, from, cell),
    rank,
    fasterOpponent: choice.excludedCells.includes(cell)
      ? findFastestOpponent(timeline, turn, cell)
      : undefined,
  }))
  return { turn, playerIndex, choice, candidateCount, candidates, tie }
}

function findFastestOpponent(timeline: Timeline, turn: number, cell: number): Candidate['fasterOpponent'] {
  const { settings } = timeline.record
  return timeline
    .getPlayersAfter(turn - 1)
    .filter(({ out, target }) => !out && target === cell)
    .map((opponent) => ({
      playerIndex: opponent.playerIndex,
      moveCount: evaluateTarget(timeline, opponent.playerIndex, getPlayerCell(settings, opponent), cell)
        .moveCount,
    }))
    .sort((first, second) => first.moveCount - second.moveCount)[0]
}
