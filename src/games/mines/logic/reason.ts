/** A clue's number, and how many of its adjacent mines are not yet proved. */
export interface ClueCounts {
  readonly number: number
  readonly missingMineCount: number
}

/** The justification of a hint: the values that its message requires. */
export type Reason =
  /** `closedCount` is the number of the clue's closed neighbors, including proved mines. */
  | { kind: 'single'; proves: 'safe' | 'mines'; number: number; closedCount: number }
  /** Clue A requires all of B's mines in their shared cells, and a mine in each of its exclusive cells. */
  | { kind: 'pair'; a: ClueCounts; b: ClueCounts; exclusiveCountA: number; exclusiveCountB: number }
  /** If the cell had the opposite state and the other clues were satisfied, the first would be violated. */
  | {
      kind: 'chain'
      proves: 'safe' | 'mines'
      clueCount: number
      number: number
      conflict: { bound: 'at-least' | 'at-most'; mines: number } | undefined
    }
  /** Disjoint clues contain `coveredMineCount` of the remaining mines, which determines the other cells. */
  | {
      kind: 'count'
      method: 'sum'
      remainingMineCount: number
      clueCount: number
      coveredMineCount: number
      otherCellCount: number
    }
  /** The cells have the same state in every layout with exactly `remainingMineCount` more mines. */
  | { kind: 'count'; method: 'enumeration'; proves: 'safe' | 'mines'; remainingMineCount: number }

/** One deduction. */
export interface Hint {
  reason: Reason
  /** The cells of the clues used. For a pair, A then B; for a chain, the violated clue is first. */
  clues: number[]
  /** Previously proved mines that the deduction depends on. */
  knownMines: number[]
  safe: number[]
  mines: number[]
}
