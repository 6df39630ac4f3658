import type { DeductionState } from './deduction-state'
import type { Hint, ClueCounts } from './reason'
import { ContradictionSearch } from './contradiction-search'

// A step is a `Hint` that contains padded indices instead of cell indices.

/** Two clues are a pair, so a chain has at least three. */
const MIN_CHAIN_LENGTH = 3
/** How many of the shortest chains are trimmed before the shortest result is selected. */
const MAX_TRIMMED_CHAIN_COUNT = 12
/** The maximum number of search steps for the whole board. */
const CHAIN_STEP_LIMIT = 400_000

function getClueCounts(deductionState: DeductionState, clue: number): ClueCounts {
  const missingMineCount = deductionState.missingMineCounts[clue]
  return { number: missingMineCount + deductionState.getAdjacentMines(clue).length, missingMineCount }
}

const collectAdjacentMines = (deductionState: DeductionState, clues: number[]) => [
  ...new Set(clues.flatMap((clue) => deductionState.getAdjacentMines(clue))),
]

export function findSingleStep(deductionState: DeductionState, clue: number): Hint | undefined {
  if (!deductionState.isDecisiveClue(clue)) return undefined
  const { number, missingMineCount } = getClueCounts(deductionState, clue)
  const unknownNeighbors = deductionState.getUnknownNeighbors(clue)
  const proves = missingMineCount === 0 ? 'safe' : 'mines'
  return {
    reason: {
      kind: 'single',
      proves,
      number,
      closedCount: unknownNeighbors.length + number - missingMineCount,
    },
    clues: [clue],
    knownMines: deductionState.getAdjacentMines(clue),
    safe: [],
    mines: [],
    [proves]: unknownNeighbors,
  }
}

export function findPairStep(deductionState: DeductionState, clue: number): Hint | undefined {
  const pair = deductionState.isDecisiveClue(clue) ? undefined : deductionState.findPair(clue)
  if (!pair) return undefined
  const [a, b] = pair.map((paddedIndex) => getClueCounts(deductionState, paddedIndex))
  const mines = deductionState.getExclusiveNeighbors(pair[0], pair[1])
  const safe = deductionState.getExclusiveNeighbors(pair[1], pair[0])
  return {
    reason: { kind: 'pair', a, b, exclusiveCountA: mines.length, exclusiveCountB: safe.length },
    clues: pair,
    knownMines: collectAdjacentMines(deductionState, pair),
    safe,
    mines,
  }
}

interface Chain {
  readonly paddedIndex: number
  readonly clues: Set<number>
}

function findChains(
  deductionState: DeductionState,
  search: ContradictionSearch,
  clues: readonly number[],
): Chain[] {
  const chains = []
  const untested = new Set(clues.flatMap((clue) => deductionState.getUnknownNeighbors(clue)))
  const stepLimit = search.stepCount + CHAIN_STEP_LIMIT
  for (const paddedIndex of untested) {
    const result = search.testFlip(paddedIndex)
    if (result === 'possible')
      for (const flippedIndex of search.lastFlippedIndices) untested.delete(flippedIndex)
    if (result === 'impossible') chains.push({ paddedIndex, clues: new Set(search.usedClues) })
    if (search.stepCount > stepLimit) break
  }
  return chains
}

/** Removes from `clues` every clue that the proof does not require. */
function trimChain(search: ContradictionSearch, { paddedIndex, clues }: Chain): void {
  for (const clue of [...clues].reverse()) {
    if (clues.size <= MIN_CHAIN_LENGTH) return
    clues.delete(clue)
    if (search.testFlip(paddedIndex, clues) !== 'impossible') clues.add(clue)
  }
}

/**
 * Returns the bound on the mine count around `clue` if the chain's cell had the opposite state, or undefined
 * unless all feasible counts are above its number or all are below it.
 */
function findConflict(
  deductionState: DeductionState,
  search: ContradictionSearch,
  { paddedIndex, clues }: Chain,
  clue: number,
) {
  const { number, missingMineCount } = getClueCounts(deductionState, clue)
  const feasibleCounts = Array.from(
    { length: deductionState.getUnknownNeighbors(clue).length + 1 },
    (_, mineCount) => mineCount,
  )
    .filter(
      (mineCount) =>
        search.testFlipWithExtraMines(paddedIndex, clues, clue, mineCount - missingMineCount) !==
        'impossible',
    )
    .map((mineCount) => mineCount + number - missingMineCount)
  const [minCount, maxCount] = [feasibleCounts[0], feasibleCounts[feasibleCounts.length - 1]]
  if (minCount > number) return { bound: 'at-least', mines: minCount } as const
  return maxCount < number ? ({ bound: 'at-most', mines: maxCount } as const) : undefined
}

/** Returns the shortest chain found. Precondition: no single clue or pair determines a cell. */
export function findChainStep(deductionState: DeductionState, allClues: readonly number[]): Hint | undefined {
  const search = ContradictionSearch.fromClues(deductionState, allClues)
  const { mineMask } = search
  const compareChains = (first: Chain, second: Chain) =>
    first.clues.size - second.clues.size || mineMask[first.paddedIndex] - mineMask[second.paddedIndex]
  const chains = findChains(deductionState, search, allClues)
    .sort(compareChains)
    .slice(0, MAX_TRIMMED_CHAIN_COUNT)
  if (chains.length === 0) return undefined
  for (const chain of chains) trimChain(search, chain)
  const [chain] = chains.sort(compareChains)

  const clues = [...chain.clues]
  const violatedClue = clues.findLast((clue) => findConflict(deductionState, search, chain, clue)) ?? clues[0]
  const proves = mineMask[chain.paddedIndex] ? 'mines' : 'safe'
  return {
    reason: {
      kind: 'chain',
      proves,
      clueCount: clues.length,
      number: getClueCounts(deductionState, violatedClue).number,
      conflict: findConflict(deductionState, search, chain, violatedClue),
    },
    clues: [violatedClue, ...clues.filter((clue) => clue !== violatedClue)],
    knownMines: collectAdjacentMines(deductionState, clues),
    safe: [],
    mines: [],
    [proves]: [chain.paddedIndex],
  }
}
