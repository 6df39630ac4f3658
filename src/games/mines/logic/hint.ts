import { CLOSED, type Position } from '../position'
import { findCertainIndices, findCountStep } from './count-step'
import { DeductionState, MINE, SAFE, UNKNOWN } from './deduction-state'
import { findChainStep, findPairStep, findSingleStep } from './local-steps'
import { Propagation } from './propagation'
import type { Hint } from './reason'

export type { Hint, Reason } from './reason'

type DeductionRule = typeof findSingleStep

const isSafeStep = (step: Hint) => step.safe.length > 0

function toCellHint(deductionState: DeductionState, { reason, clues, knownMines, safe, mines }: Hint): Hint {
  const toCellIndices = (paddedIndices: number[]) =>
    paddedIndices.map((paddedIndex) => deductionState.toCellIndex(paddedIndex))
  return {
    reason,
    clues: toCellIndices(clues),
    knownMines: toCellIndices(knownMines),
    safe: toCellIndices(safe),
    mines: toCellIndices(mines),
  }
}

/** Prefers a step that proves a safe cell to one that proves only mines. */
function findBestStep(deductionState: DeductionState, rule: DeductionRule): Hint | undefined {
  let firstStep
  for (const clue of deductionState.getClues()) {
    const step = rule(deductionState, clue)
    if (step && isSafeStep(step)) return step
    firstStep ??= step
  }
  return firstStep
}

function findChainOrCountStep(deductionState: DeductionState, position: Position): Hint | undefined {
  const clues = deductionState.getClues()
  return findChainStep(deductionState, clues) ?? findCountStep(deductionState, clues, position)
}

/** Returns the state that the single-clue and pair rules prove without opening a cell. */
function propagateLocalRules(position: Position): DeductionState {
  const deductionState = DeductionState.fromPosition(position)
  const propagation = new Propagation(deductionState, SAFE)
  for (const clue of deductionState.getClues()) propagation.enqueueClue(clue)
  do propagation.propagateSingles()
  while (propagation.applyPair())
  return deductionState
}

/**
 * Returns the simplest deduction that proves a safe cell or an unflagged mine. `flags` are never evidence:
 * they only suppress hints for mines that the clues prove.
 */
export function findNextHint(position: Position, flags: ReadonlySet<number>): Hint | undefined {
  const deductionState = DeductionState.fromPosition(position)
  const flaggedIndices = new Set(
    [...flags]
      .filter((cell) => position.numbers[cell] === CLOSED)
      .map((cell) => deductionState.paddedIndices[cell]),
  )
  const confirmFlaggedMines = (mines: number[]) => {
    for (const paddedIndex of mines)
      if (flaggedIndices.delete(paddedIndex)) deductionState.assignCell(paddedIndex, MINE)
  }
  if (flaggedIndices.size > 0) confirmFlaggedMines(propagateLocalRules(position).findIndicesByState(MINE))
  // The exact solver is slow, and cannot produce a simpler hint than a single-clue step.
  if (flaggedIndices.size > 0 && !findBestStep(deductionState, findSingleStep)) {
    confirmFlaggedMines(findCertainIndices(deductionState, position).mines)
  }
  for (;;) {
    const step =
      findBestStep(deductionState, findSingleStep) ??
      findBestStep(deductionState, findPairStep) ??
      findChainOrCountStep(deductionState, position)
    if (!step) return undefined
    if (isSafeStep(step) || step.mines.some((paddedIndex) => !flaggedIndices.has(paddedIndex)))
      return toCellHint(deductionState, step)
    confirmFlaggedMines(step.mines)
  }
}

/** Returns `lastStep` and the steps that prove the mines it depends on, in topological order. */
function collectProofSteps(
  lastStep: Hint,
  stepByMine: ReadonlyMap<number, Hint>,
  proofSteps = new Set<Hint>(),
): Set<Hint> {
  for (const mine of lastStep.knownMines) {
    const mineStep = stepByMine.get(mine)
    if (mineStep && !proofSteps.has(mineStep)) collectProofSteps(mineStep, stepByMine, proofSteps)
  }
  return proofSteps.add(lastStep)
}

/** Returns the shortest sequence of steps found that proves a safe cell without flags, or an empty array. */
export function explainSafeCell(position: Position): Hint[] {
  const deductionState = DeductionState.fromPosition(position)
  const stepByMine = new Map<number, Hint>()
  // Breadth first: each iteration takes every step that earlier ones allow, so shallow proofs come first.
  for (let clues = deductionState.getClues(); ; clues = clues.filter((clue) => deductionState.isClue(clue))) {
    const steps = [findSingleStep, findPairStep].flatMap((rule) =>
      clues.flatMap((clue) => rule(deductionState, clue) ?? []),
    )
    if (steps.length === 0) {
      const step = findChainOrCountStep(deductionState, position)
      if (!step) return []
      steps.push(step)
    }
    const candidateProofs = steps.filter(isSafeStep).map((step) => collectProofSteps(step, stepByMine))
    if (candidateProofs.length > 0) {
      const shortest = candidateProofs.reduce((best, proofSteps) =>
        proofSteps.size < best.size ? proofSteps : best,
      )
      return [...shortest].map((step) => toCellHint(deductionState, step))
    }
    for (const step of steps) {
      for (const mine of step.mines.filter(
        (paddedIndex) => deductionState.cellStates[paddedIndex] === UNKNOWN,
      )) {
        stepByMine.set(mine, step)
        deductionState.assignCell(mine, MINE)
      }
    }
  }
}
