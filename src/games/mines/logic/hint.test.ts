import fc from 'fast-check'
import { expect, test } from 'vitest'
import { getNeighborIndices } from '@/core/grid'
import { Random } from '@/core/random'
import { MESSAGES } from '@/locales'
import { CLOSED } from '../position'
import {
  enumerateLayoutMasks,
  countAdjacentMines,
  parsePosition,
  generateScatteredPosition,
} from '../solver/testing/positions'
import { seedArbitrary } from '../testing/arbitraries'
import { DIFFICULTIES } from './difficulty'
import { findNextHint, explainSafeCell } from './hint'
import { generateNoGuessLayout } from './no-guess'
import { playHints } from './testing/follow-hints'

const toBitmask = (cells) => cells.reduce((mask, cell) => mask | (1 << cell), 0)
const filterCells = ({ numbers }, predicate) => [...numbers.keys()].filter((cell) => predicate(numbers[cell]))
const getClosedCells = (position) => filterCells(position, (number) => number === CLOSED)

/**
 * Returns every assignment of the closed neighbors of `scopeClues` that includes `knownMines` and satisfies
 * `clues`, regardless of the total mine count.
 */
function enumerateLocalLayouts(position, clues, knownMines, scopeClues = clues) {
  const adjacentCells = new Set(scopeClues.flatMap((clue) => getNeighborIndices(position, clue)))
  const free = getClosedCells(position).filter(
    (cell) => adjacentCells.has(cell) && !knownMines.includes(cell),
  )
  const layouts = free
    .reduce(
      (partialLayouts, cell) => partialLayouts.flatMap((layout) => [layout, layout | (1 << cell)]),
      [toBitmask(knownMines)],
    )
    .filter((layout) =>
      clues.every((clue) => countAdjacentMines(position, layout, clue) === position.numbers[clue]),
    )
  return { free, layouts }
}

const findInvariantCells = ({ free, layouts }) => ({
  safe: free.filter((cell) => layouts.every((layout) => !((layout >> cell) & 1))),
  mines: free.filter((cell) => layouts.every((layout) => (layout >> cell) & 1)),
})

const findCertainCells = (position) =>
  findInvariantCells({ free: getClosedCells(position), layouts: enumerateLayoutMasks(position) })

function findSimplestKind(position, flags) {
  const { safe, mines } = findCertainCells(position)
  const knownMines = mines.filter((cell) => flags.has(cell))
  if (safe.length + mines.length === knownMines.length) return undefined
  const openCells = filterCells(position, (number) => number !== CLOSED)
  const canDetermineCell = (clues) =>
    Object.values(findInvariantCells(enumerateLocalLayouts(position, clues, knownMines))).flat().length > 0
  if (openCells.some((clue) => canDetermineCell([clue]))) return 'single'
  if (openCells.some((a) => openCells.some((b) => a < b && canDetermineCell([a, b])))) return 'pair'
  return canDetermineCell(openCells) ? 'chain' : 'count'
}

function expectSoundHint(position, { reason, clues, knownMines, safe, mines }) {
  const certainCells = findCertainCells(position)
  expect(certainCells.safe).toEqual(expect.arrayContaining(safe))
  expect(certainCells.mines).toEqual(expect.arrayContaining([...mines, ...knownMines]))
  for (const t of Object.values(MESSAGES))
    expect(t.minesHints.explainReason(reason)).not.toMatch(/undefined|NaN/)
  if (reason.kind === 'count') {
    expect(reason.remainingMineCount).toBe(position.mineCount - knownMines.length)
    return
  }
  const provedCells = findInvariantCells(enumerateLocalLayouts(position, clues, knownMines))
  expect(provedCells.safe).toEqual(expect.arrayContaining(safe))
  expect(provedCells.mines).toEqual(expect.arrayContaining(mines))
  if (reason.kind !== 'chain') return

  const [cell] = [...safe, ...mines]
  const findCounterexamples = (omittedClue) =>
    enumerateLocalLayouts(
      position,
      clues.filter((clue) => clue !== omittedClue),
      knownMines,
      clues,
    ).layouts.filter((layout) => ((layout >> cell) & 1) === safe.length)
  for (const clue of clues) expect(findCounterexamples(clue)).not.toEqual([])
  expect(reason.number).toBe(position.numbers[clues[0]])
  if (!reason.conflict) return
  const counts = findCounterexamples(clues[0]).map((layout) => countAdjacentMines(position, layout, clues[0]))
  expect(reason.conflict.mines).toBe((reason.conflict.bound === 'at-least' ? Math.min : Math.max)(...counts))
}

function expectBestHint(position, flags) {
  const hint = findNextHint(position, flags)
  expect(hint?.reason.kind).toBe(findSimplestKind(position, flags))
  if (!hint) return
  expectSoundHint(position, hint)
  expect([...hint.safe, ...hint.mines.filter((cell) => !flags.has(cell))]).not.toEqual([])
}

const positionArbitrary = fc
  .tuple(seedArbitrary, fc.integer({ min: 2, max: 7 }), fc.integer({ min: 25, max: 70 }))
  .map(([seed, mineCount, percent]) =>
    generateScatteredPosition({ rowCount: 4, columnCount: 4, mineCount }, seed, percent),
  )

test('a hint is sound, not redundant and of the simplest kind, for any flags', () => {
  fc.assert(
    fc.property(
      positionArbitrary,
      fc.uniqueArray(fc.nat(15)),
      fc.boolean(),
      (position, flags, shouldFlagProvedMines) => {
        expectBestHint(
          position,
          new Set([...flags, ...(shouldFlagProvedMines ? findCertainCells(position).mines : [])]),
        )
      },
    ),
    { numRuns: 150 },
  )
})

test.each(DIFFICULTIES.slice(1))(
  'each %s hint during a game is sound, not redundant and of the simplest kind',
  (difficulty) => {
    let checkedCount = 0
    for (let seed = 0; checkedCount < 10; seed++) {
      const layout = generateNoGuessLayout(
        { rowCount: 5, columnCount: 6, mineCount: 8 },
        0,
        difficulty,
        new Random(seed),
      )
      for (const { hint, engine, flags } of playHints(layout, 0, 'assignment')) {
        if (hint.reason.kind !== difficulty || getClosedCells(engine.position).length > 13) continue
        expectBestHint(engine.position, flags)
        checkedCount++
      }
    }
  },
)

test('explainSafeCell proves each mine before using it, and ends with a safe cell if one exists', () => {
  fc.assert(
    fc.property(positionArbitrary, (position) => {
      const steps = explainSafeCell(position)
      expect(steps.length > 0).toBe(findCertainCells(position).safe.length > 0)
      steps.forEach((step, index) => {
        expectSoundHint(position, step)
        expect(steps.slice(0, index).flatMap(({ mines }) => mines)).toEqual(
          expect.arrayContaining(step.knownMines),
        )
        expect(step.safe.length > 0).toBe(index === steps.length - 1)
      })
    }),
    { numRuns: 150 },
  )
})

test('a flag on one cell of a 50/50 guess produces no hint', () => {
  expect(findNextHint(parsePosition(['--', '11'], 1), new Set([0]))).toBeUndefined()
})

test('a pair hint lists clue A first and explains the deduction', () => {
  const hint = findNextHint(parsePosition(['-----', '11211'], 2), new Set())
  expect(hint).toMatchObject({ clues: [5, 6], safe: [2], mines: [] })
  expect(MESSAGES.en.minesHints.explainReason(hint.reason)).toBe(
    'A needs 1 mine, which can only be in the squares it shares with B. B needs just 1 too, so the square that touches only B is safe.',
  )
})
