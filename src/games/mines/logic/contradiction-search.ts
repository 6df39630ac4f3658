import { OPEN, UNKNOWN, type DeductionState } from './deduction-state'

/** The maximum number of `repairClues` calls in one search. */
const MAX_STEPS_PER_SEARCH = 1500

export type SearchResult = 'possible' | 'impossible' | 'too-hard'

/**
 * Proves the state of a cell by contradiction. Starts from a mine layout that satisfies the clues, flips the
 * cell, and backtracks over every way to repair the violated clues, so it visits only the cells that the
 * flip affects. Does not use the total mine count.
 */
export class ContradictionSearch {
  /** The clues that the last search used, in the order of first use. */
  readonly usedClues = new Set<number>()
  /** The cells that the last successful search flipped. None of them has a provable state. */
  lastFlippedIndices: number[] = []
  stepCount = 0

  /** For each clue, its adjacent mine count in `mineMask` minus the count that it requires. */
  private readonly mineSurpluses: Int8Array
  private readonly pinnedMask: Uint8Array
  private readonly ignoredMask: Uint8Array
  private readonly affectedClues: number[] = []
  private readonly flippedIndices: number[] = []
  private allowedClues?: ReadonlySet<number>
  private stepLimit = 0

  /** `mineMask` is a layout that satisfies every clue, by padded index. */
  constructor(
    private readonly deductionState: DeductionState,
    readonly mineMask: Uint8Array,
  ) {
    this.mineSurpluses = new Int8Array(mineMask.length)
    this.pinnedMask = new Uint8Array(mineMask.length)
    this.ignoredMask = new Uint8Array(mineMask.length)
  }

  /** Builds a layout by satisfying `clues` one at a time. All searches ignore a clue for which that fails. */
  static fromClues(deductionState: DeductionState, clues: readonly number[]): ContradictionSearch {
    const search = new ContradictionSearch(deductionState, new Uint8Array(deductionState.cellStates.length))
    const { ignoredMask, mineSurpluses } = search
    ignoredMask.fill(1)
    for (const clue of clues) mineSurpluses[clue] = -deductionState.missingMineCounts[clue]
    for (const clue of clues) {
      ignoredMask[clue] = 0
      search.affectedClues.push(clue)
      if (search.runSearch() !== 'possible') ignoredMask[clue] = 1
      else for (const paddedIndex of search.lastFlippedIndices) search.toggleMine(paddedIndex)
      search.affectedClues.length = 0
    }
    return search
  }

  /** Tests whether `paddedIndex` can differ from `mineMask`, using `allowedClues` or else all clues. */
  testFlip(paddedIndex: number, allowedClues?: ReadonlySet<number>): SearchResult {
    this.allowedClues = allowedClues
    this.pinnedMask[paddedIndex] = 1
    this.toggleMine(paddedIndex)
    const result = this.runSearch()
    this.toggleMine(paddedIndex)
    this.pinnedMask[paddedIndex] = 0
    this.affectedClues.length = 0
    return result
  }

  /** Runs `testFlip` as if `clue` required `extraMineCount` more mines. */
  testFlipWithExtraMines(
    paddedIndex: number,
    allowedClues: ReadonlySet<number>,
    clue: number,
    extraMineCount: number,
  ): SearchResult {
    this.mineSurpluses[clue] -= extraMineCount
    this.affectedClues.push(clue)
    const result = this.testFlip(paddedIndex, allowedClues)
    this.mineSurpluses[clue] += extraMineCount
    return result
  }

  private runSearch(): SearchResult {
    this.usedClues.clear()
    this.stepLimit = this.stepCount + MAX_STEPS_PER_SEARCH
    if (this.repairClues()) return 'possible'
    return this.stepCount > this.stepLimit ? 'too-hard' : 'impossible'
  }

  private toggleMine(paddedIndex: number): void {
    const { neighborOffsets, cellStates } = this.deductionState
    this.mineMask[paddedIndex] ^= 1
    const delta = this.mineMask[paddedIndex] ? 1 : -1
    for (let direction = 0; direction < 8; direction++) {
      const neighbor = paddedIndex + neighborOffsets[direction]
      if (cellStates[neighbor] !== OPEN) continue
      this.mineSurpluses[neighbor] += delta
      if (!this.ignoredMask[neighbor] && (this.allowedClues?.has(neighbor) ?? true))
        this.affectedClues.push(neighbor)
    }
  }

  private canRepair(clue: number, paddedIndex: number): boolean {
    return (
      this.deductionState.cellStates[paddedIndex] === UNKNOWN &&
      !this.pinnedMask[paddedIndex] &&
      this.mineMask[paddedIndex] === (this.mineSurpluses[clue] > 0 ? 1 : 0)
    )
  }

  /** Returns the number of cells that can repair `clue` minus the number required. Negative: no repair. */
  private computeSlack(clue: number): number {
    const { neighborOffsets } = this.deductionState
    let slack = -Math.abs(this.mineSurpluses[clue])
    for (let direction = 0; direction < 8; direction++) {
      if (this.canRepair(clue, clue + neighborOffsets[direction])) slack++
    }
    return slack
  }

  /** Returns whether all affected clues can be satisfied. Restores `mineMask` before returning. */
  private repairClues(): boolean {
    if (++this.stepCount > this.stepLimit) return false
    const { affectedClues, flippedIndices, pinnedMask } = this
    let tightestClue = -1
    let minSlack = Infinity
    for (let index = 0; index < affectedClues.length && minSlack >= 0; index++) {
      const clue = affectedClues[index]
      const slack = this.mineSurpluses[clue] === 0 ? Infinity : this.computeSlack(clue)
      if (slack >= minSlack) continue
      tightestClue = clue
      minSlack = slack
    }
    if (tightestClue < 0) {
      this.lastFlippedIndices = flippedIndices.slice()
      return true
    }
    this.usedClues.add(tightestClue)
    const { neighborOffsets } = this.deductionState
    const affectedCount = affectedClues.length
    const triedIndices = []
    let isRepaired = false
    for (let direction = 0; triedIndices.length <= minSlack && !isRepaired; direction++) {
      const paddedIndex = tightestClue + neighborOffsets[direction]
      if (!this.canRepair(tightestClue, paddedIndex)) continue
      // The cell stays pinned after this branch: later branches cover the cases in which it is not flipped.
      pinnedMask[paddedIndex] = 1
      triedIndices.push(paddedIndex)
      flippedIndices.push(paddedIndex)
      this.toggleMine(paddedIndex)
      isRepaired = this.repairClues()
      this.toggleMine(paddedIndex)
      flippedIndices.pop()
      affectedClues.length = affectedCount
    }
    for (const paddedIndex of triedIndices) pinnedMask[paddedIndex] = 0
    return isRepaired
  }
}
