import { MINE, OPEN, type DeductionState } from './deduction-state'

const IN_SINGLE_QUEUE = 1
const IN_PAIR_QUEUE = 2

/** Applies the single-clue and pair rules, reevaluating only the clues that have changed. */
export class Propagation {
  private readonly queueFlags: Uint8Array
  private readonly singleQueue: number[] = []
  private readonly pairQueue: number[] = []

  /** `safeState` is `OPEN` if a proved safe cell reveals its number immediately, and `SAFE` otherwise. */
  constructor(
    private readonly deductionState: DeductionState,
    private readonly safeState: number,
    /** Called with each clue to which neither rule applies. */
    private readonly onStuck?: (clue: number) => void,
  ) {
    this.queueFlags = new Uint8Array(deductionState.cellStates.length)
  }

  assignCell(paddedIndex: number, isMine: boolean): void {
    this.deductionState.assignCell(paddedIndex, isMine ? MINE : this.safeState)
    this.enqueueNeighborhood(paddedIndex)
  }

  enqueueClue(paddedIndex: number): void {
    const { cellStates, unknownMasks } = this.deductionState
    if (
      cellStates[paddedIndex] !== OPEN ||
      unknownMasks[paddedIndex] === 0 ||
      this.queueFlags[paddedIndex] & IN_SINGLE_QUEUE
    )
      return
    this.queueFlags[paddedIndex] |= IN_SINGLE_QUEUE
    this.singleQueue.push(paddedIndex)
  }

  enqueueNeighborhood(paddedIndex: number): void {
    const { neighborOffsets } = this.deductionState
    this.enqueueClue(paddedIndex)
    for (let direction = 0; direction < 8; direction++)
      this.enqueueClue(paddedIndex + neighborOffsets[direction])
  }

  /** Applies the single-clue rule until it reaches a fixed point. */
  propagateSingles(): void {
    const { deductionState, queueFlags } = this
    const { neighborOffsets, unknownMasks, missingMineCounts } = deductionState
    for (let clue = this.singleQueue.pop(); clue !== undefined; clue = this.singleQueue.pop()) {
      if (deductionState.isDecisiveClue(clue)) {
        const areMines = missingMineCounts[clue] > 0
        for (let direction = 0; unknownMasks[clue] !== 0; direction++) {
          if (unknownMasks[clue] & (1 << direction))
            this.assignCell(clue + neighborOffsets[direction], areMines)
        }
      } else if (!(queueFlags[clue] & IN_PAIR_QUEUE)) {
        queueFlags[clue] |= IN_PAIR_QUEUE
        this.pairQueue.push(clue)
      }
      queueFlags[clue] &= ~IN_SINGLE_QUEUE
    }
  }

  /** Applies the pair rule once, and returns false if no pair matches. Call it after `propagateSingles`. */
  applyPair(): boolean {
    const { deductionState } = this
    for (let clue = this.pairQueue.pop(); clue !== undefined; clue = this.pairQueue.pop()) {
      this.queueFlags[clue] &= ~IN_PAIR_QUEUE
      if (!deductionState.isClue(clue)) continue
      const pair = deductionState.findPair(clue)
      if (!pair) {
        this.onStuck?.(clue)
        continue
      }
      const [higherClue, lowerClue] = pair
      for (const paddedIndex of deductionState.getExclusiveNeighbors(higherClue, lowerClue))
        this.assignCell(paddedIndex, true)
      for (const paddedIndex of deductionState.getExclusiveNeighbors(lowerClue, higherClue))
        this.assignCell(paddedIndex, false)
      this.enqueueClue(clue)
      return true
    }
    return false
  }

  clearQueues(): void {
    this.queueFlags.fill(0)
    this.singleQueue.length = this.pairQueue.length = 0
  }
}
