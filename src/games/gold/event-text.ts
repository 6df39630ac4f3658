import type { GridSize } from '@/core/grid'
import { getDistance } from './board'
import type { TargetEvaluation, GameEvent } from './events'
import type { SelectionCriterion } from './player-config'
import { getWaypoints, getPathCells } from './route'
import { PLAYER_LABELS } from './settings'

/** A path with more steps is described only by its start, corner and end. */
const MAX_LISTED_STEP_COUNT = 12

/** Each `cellLabel` is already formatted as `(X, Y)`. */
export interface EventMessages {
  joined(cellLabel: string): string
  revealed(cellLabel: string, value: number, byWalking: boolean): string
  lostTarget(cellLabel: string, opponent: string): string
  targeted(cellLabel: string, reason: string, evaluation: TargetEvaluation, cost: number): string
  reasons: Record<SelectionCriterion | 'all-contested' | 'underfoot', string>
  ruledOut(cellLabels: string[]): string
  moved(route: string, stepCount: number, cost: number): string
  collected(cellLabel: string, value: number): string
  ranOut: string
  forfeited(cost: number): string
  couldNotPay(unpaid: 'target' | 'move', paid: number): string
}

export const formatCellLabel = ({ columnCount }: GridSize, cell: number): string =>
  `(${cell % columnCount}, ${Math.floor(cell / columnCount)})`

export function describeEvent(messages: EventMessages, size: GridSize, { detail }: GameEvent): string {
  const formatCell = (cell: number) => formatCellLabel(size, cell)
  switch (detail.kind) {
    case 'joined':
      return messages.joined(formatCell(detail.cell))
    case 'revealed':
      return messages.revealed(formatCell(detail.cell), detail.value, detail.byWalking)
    case 'lost-target':
      return messages.lostTarget(formatCell(detail.cell), PLAYER_LABELS[detail.takenBy])
    case 'targeted': {
      const choiceText = messages.targeted(
        formatCell(detail.cell),
        messages.reasons[detail.reason],
        detail,
        detail.cost,
      )
      return detail.excludedCells.length > 0
        ? `${choiceText} ${messages.ruledOut(detail.excludedCells.map(formatCell))}`
        : choiceText
    }
    case 'moved': {
      const stepCount = getDistance(size, detail.from, detail.to)
      const pathCells = (stepCount > MAX_LISTED_STEP_COUNT ? getWaypoints : getPathCells)(
        size,
        detail.from,
        detail.to,
      )
      return messages.moved(pathCells.map(formatCell).join(' > '), stepCount, detail.cost)
    }
    case 'collected':
      return messages.collected(formatCell(detail.cell), detail.value)
    case 'forfeited':
      return messages.forfeited(detail.cost)
    case 'left':
      return detail.unpaid ? messages.couldNotPay(detail.unpaid, detail.paid) : messages.ranOut
  }
}
