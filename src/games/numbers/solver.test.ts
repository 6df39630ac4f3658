import fc from 'fast-check'
import { expect, test } from 'vitest'
import { findReachableTargets, solvePuzzle, SOLVER_TARGET_RANGE } from './solver'
import { createTileState, getRemainingNumbers, applyOperations } from './tile-state'
import { findClosestValue, computeMinStepCounts } from './testing/brute-force'
import { formatStep } from './arithmetic'
import { parseSteps } from './step-parser'

function checkAgainstBruteForce(numbers, targets) {
  const minStepCounts = computeMinStepCounts(numbers)
  for (const target of targets) {
    const { value, steps } = solvePuzzle({ numbers, target })
    expect({ value, steps: steps.length }).toEqual(findClosestValue(minStepCounts, target))
    const parseResult = parseSteps(steps.map(formatStep).join(';') || String(value), createTileState(numbers))
    expect(getRemainingNumbers(applyOperations(numbers, parseResult.value).value)).toContain(value)
  }
  const entriesInRange = [...minStepCounts].filter(([value]) => value >= 100 && value <= 999)
  expect(Object.fromEntries(findReachableTargets(numbers))).toEqual(Object.fromEntries(entriesInRange))
}

test('the solver matches brute force, and its steps are valid operations', () => {
  const numberArbitrary = fc.oneof(fc.integer({ min: 1, max: 10 }), fc.integer({ min: 1, max: 100 }))
  const targetArbitrary = fc.oneof(fc.integer({ min: 100, max: 999 }), fc.integer(SOLVER_TARGET_RANGE))
  fc.assert(
    fc.property(
      fc.array(numberArbitrary, { minLength: 6, maxLength: 6 }),
      fc.array(targetArbitrary, { minLength: 12, maxLength: 12 }),
      checkAgainstBruteForce,
    ),
    { numRuns: 12 },
  )
}, 60_000)

test.each([
  [[1, 1, 1, 1, 1, 1], 999],
  [[100, 100, 100, 100, 100, 100], 9999],
  [[100, 99, 98, 97, 89, 83], 1],
  [[3, 6, 25, 50, 75, 100], 952],
  [[1, 2, 3, 4, 5, 100], 100],
])(
  'matches brute force for numbers %j and target %i',
  (numbers, target) => checkAgainstBruteForce(numbers, [target]),
  30_000,
)
