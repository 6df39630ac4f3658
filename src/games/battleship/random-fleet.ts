import { toCoordinates } from '@/core/grid'
import type { Random } from '@/core/random'
import {
  BOARD,
  CELLS,
  isOnBoard,
  findPlacementError,
  SHIP_LENGTHS,
  type ShipPlacement,
  type Fleet,
} from './fleet'

const ALL_PLACEMENTS = CELLS.flatMap((cell): ShipPlacement[] => {
  const [row, column] = toCoordinates(BOARD, cell)
  return [false, true].map((vertical) => ({ row, column, vertical }))
})

export const listPlacements = (length: number): ShipPlacement[] =>
  ALL_PLACEMENTS.filter((placement) => isOnBoard(placement, length))

const PLACEMENTS_BY_SHIP = SHIP_LENGTHS.map(listPlacements)

/**
 * Samples uniformly from the legal layouts: any conflict discards the whole fleet. Retrying only the
 * conflicting ship would favor layouts whose first ships leave few valid placements.
 */
export function generateRandomFleet(random: Random): Fleet {
  const fleet: ShipPlacement[] = []
  while (fleet.length < SHIP_LENGTHS.length) {
    const placement = random.pickItem(PLACEMENTS_BY_SHIP[fleet.length])
    if (findPlacementError(fleet, fleet.length, placement)) fleet.length = 0
    else fleet.push(placement)
  }
  return fleet
}
