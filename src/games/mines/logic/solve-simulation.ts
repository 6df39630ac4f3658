import type { BoardConfig } from '../initial-state'
import { CLOSED } from '../position'
import { findCertainIndices } from './count-step'
import { DIFFICULTIES, type Difficulty } from './difficulty'
import { DeductionState, MINE, OPEN } from './deduction-state'
import { Propagation } from './propagation'
import { ContradictionSearch } from './contradiction-search'

/** The total mine count is used only with at most this many unknown cells, where a person could use it. */
const MAX_ENDGAME_CELL_COUNT = 24
/** Approximate costs in work units. Processing one cell costs 1. */
const WORK_COSTS = { game: 20, searchStep: 4, mineToggle: 50, countDeduction: 300 }

/** Solves a known layout by deduction only, always using the simplest kind that makes progress. */
export class SolveSimulation {
  readonly deductionState: DeductionState
  /** 1 for a mine, by padded index. */
  readonly mineMask: Uint8Array
  /** The hardest kind of deduction used since `startSolve`. */
  maxUsedDifficulty: Difficulty = 'single'

  private readonly numbers: Int8Array
  private readonly propagation: Propagation
  private readonly search: ContradictionSearch
  /** Clues that have changed since the last chain search from them. */
  private readonly pendingChainClues = new Set<number>()
  private readonly maxDifficultyIndex: number
  private otherWork = 0

  constructor(
    private readonly boardConfig: BoardConfig,
    maxAllowedDifficulty: Difficulty,
  ) {
    this.maxDifficultyIndex = DIFFICULTIES.indexOf(maxAllowedDifficulty)
    this.deductionState = new DeductionState(boardConfig)
    this.mineMask = new Uint8Array(this.deductionState.cellStates.length)
    this.numbers = new Int8Array(this.mineMask.length)
    this.propagation = new Propagation(this.deductionState, OPEN, (clue) => {
      if (this.isDifficultyAllowed('chain')) this.pendingChainClues.add(clue)
    })
    this.search = new ContradictionSearch(this.deductionState, this.mineMask)
  }

  /** The work units used so far. Unlike elapsed time, this is the same on every machine. */
  get totalWork(): number {
    return this.otherWork + WORK_COSTS.searchStep * this.search.stepCount
  }

  /** Returns the clues that still have unknown neighbors. */
  getUnresolvedClues(): number[] {
    this.otherWork += this.mineMask.length >> 4
    return this.deductionState.getClues()
  }

  /** Returns the proved mines that are adjacent to an unknown cell. */
  getBoundaryMines(): number[] {
    const { deductionState } = this
    this.otherWork += this.mineMask.length >> 1
    return deductionState
      .findIndicesByState(MINE)
      .filter((paddedIndex) => deductionState.unknownMasks[paddedIndex] !== 0)
  }

  removeAllMines(): void {
    this.mineMask.fill(0)
    this.numbers.fill(0)
  }

  /** Adds or removes a mine between solves. */
  toggleMine(paddedIndex: number): void {
    const { neighborOffsets } = this.deductionState
    this.mineMask[paddedIndex] ^= 1
    const delta = this.mineMask[paddedIndex] ? 1 : -1
    for (let direction = 0; direction < 8; direction++)
      this.numbers[paddedIndex + neighborOffsets[direction]] += delta
  }

  /** Adds or removes a mine during a solve. This can invalidate earlier deductions, so solve again later. */
  toggleMineDuringSolve(paddedIndex: number): void {
    const { deductionState } = this
    this.toggleMine(paddedIndex)
    if (deductionState.cellStates[paddedIndex] === MINE) deductionState.cellStates[paddedIndex] = OPEN
    else {
      const delta = this.mineMask[paddedIndex] ? 1 : -1
      deductionState.remainingMineCount += delta
      for (const offset of deductionState.neighborOffsets)
        deductionState.missingMineCounts[paddedIndex + offset] += delta
    }
    this.propagation.enqueueNeighborhood(paddedIndex)
    this.otherWork += WORK_COSTS.mineToggle
  }

  startSolve(startIndex: number): void {
    this.deductionState.resetCells(this.boardConfig.mineCount)
    this.deductionState.missingMineCounts.set(this.numbers)
    this.propagation.clearQueues()
    this.pendingChainClues.clear()
    this.maxUsedDifficulty = 'single'
    this.otherWork += WORK_COSTS.game + this.deductionState.paddedIndices.length
    this.propagation.assignCell(startIndex, false)
  }

  /** Applies deductions until none is left, and returns whether every safe cell is open. */
  continueSolve(): boolean {
    const { deductionState, propagation } = this
    for (;;) {
      propagation.propagateSingles()
      if (deductionState.unknownCount === deductionState.remainingMineCount) return true
      if (this.isDifficultyAllowed('pair') && propagation.applyPair()) this.recordDifficulty('pair')
      else if (this.applyChain(this.pendingChainClues) === 'applied') this.recordDifficulty('chain')
      else if (!this.isDifficultyAllowed('count') || !this.solveEndgame()) return false
    }
  }

  private isDifficultyAllowed(difficulty: Difficulty): boolean {
    return DIFFICULTIES.indexOf(difficulty) <= this.maxDifficultyIndex
  }

  private recordDifficulty(difficulty: Difficulty): void {
    if (DIFFICULTIES.indexOf(difficulty) > DIFFICULTIES.indexOf(this.maxUsedDifficulty))
      this.maxUsedDifficulty = difficulty
  }

  /** Searches for a provable cell adjacent to `clues`, and removes each tested clue from that set. */
  private applyChain(clues: Set<number>): 'applied' | 'none' | 'too-hard' {
    const { deductionState, search } = this
    const uncertainIndices = new Set<number>()
    let chainResult: 'none' | 'too-hard' = 'none'
    for (const clue of clues) {
      clues.delete(clue)
      for (const paddedIndex of deductionState.getUnknownNeighbors(clue)) {
        if (uncertainIndices.has(paddedIndex)) continue
        const searchResult = search.testFlip(paddedIndex)
        if (searchResult === 'impossible') {
          this.propagation.assignCell(paddedIndex, this.mineMask[paddedIndex] === 1)
          return 'applied'
        }
        uncertainIndices.add(paddedIndex)
        if (searchResult === 'too-hard') chainResult = searchResult
        else for (const flippedIndex of search.lastFlippedIndices) uncertainIndices.add(flippedIndex)
      }
    }
    return chainResult
  }

  private solveEndgame(): boolean {
    const { deductionState, numbers } = this
    if (deductionState.unknownCount > MAX_ENDGAME_CELL_COUNT) return false
    // The mine count is required only if no chain exists anywhere, including far from the last change.
    const chainResult = this.applyChain(new Set(deductionState.getClues()))
    if (chainResult === 'applied') this.recordDifficulty('chain')
    if (chainResult !== 'none') return chainResult === 'applied'

    this.otherWork += WORK_COSTS.countDeduction + deductionState.paddedIndices.length
    const visibleNumbers = new Int8Array(deductionState.paddedIndices.length)
    let mineCount = 0
    deductionState.paddedIndices.forEach((paddedIndex, cell) => {
      visibleNumbers[cell] = deductionState.cellStates[paddedIndex] === OPEN ? numbers[paddedIndex] : CLOSED
      mineCount += this.mineMask[paddedIndex]
    })
    const { safe } = findCertainIndices(deductionState, {
      ...this.boardConfig,
      mineCount,
      numbers: visibleNumbers,
    })
    if (safe.length > 0) this.recordDifficulty('count')
    for (const paddedIndex of safe) this.propagation.assignCell(paddedIndex, false)
    return safe.length > 0
  }
}
