// Boards: CPU time of whole processes, including startup, for `mines generate --no-guess` and for Simon
// Tatham's `sgt-mines --generate` (Debian's sgt-puzzles), generating the same number of boards. The reference
// solver then solves the first of our boards.
// Uniformity: the mine frequency of each zone's cells, divided by that of a uniform distribution.
// Hints: the maximum CPU time of computing a hint while following up to 3,000 hints from a half-solved board
// with 2,500 mines, and of `explainSafeCell` (the "verdict" row) wherever a single number is not enough.
import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { toCellIndex, toCoordinates } from '../../src/core/grid'
import { Random } from '../../src/core/random'
import { createFixedBoard } from '../../src/games/mines/initial-state'
import { findNextHint, explainSafeCell } from '../../src/games/mines/logic/hint'
import { generateNoGuessLayout } from '../../src/games/mines/logic/no-guess'
import { MineSweeper } from '../../src/games/mines/mine-sweeper'
import { computeMineProbabilities } from '../../src/games/mines/solver/probabilities'
import { solvesWithoutGuessing } from '../../src/games/mines/solver/testing/baseline.mjs'
import {
  createLowerLimitRow,
  createUpperLimitRow,
  measureCpuMs,
  formatNumber,
  runSeed,
  createSpeedupRow,
} from '../measure'

const SGT_MINES_PATH = '/usr/games/sgt-mines'
const GENERATION_CASES = [
  { rowCount: 16, columnCount: 30, mineCount: 99, count: 1000, verifiedCount: 100 },
  { rowCount: 16, columnCount: 30, mineCount: 120, count: 500, verifiedCount: 100 },
  { rowCount: 100, columnCount: 100, mineCount: 2500, count: 5, verifiedCount: 0 },
]

/** Returns the output `lines` and CPU `ms` of `command`; `times` appends its user and system time. */
function runTimedCommand(command) {
  const output = execFileSync('bash', ['-ec', `${command}; times`], { encoding: 'utf8', maxBuffer: 2 ** 28 })
  const lines = output.trim().split('\n')
  const times = [...lines.at(-1).matchAll(/(\d+)m([\d.,]+)s/g)]
  const seconds = times.map(
    ([, minutes, secondsText]) => 60 * minutes + Number(secondsText.replace(',', '.')),
  )
  return { lines: lines.slice(0, -2), ms: 1000 * (seconds[0] + seconds[1]) }
}

function* measureGeneration({ rowCount, columnCount, mineCount, count, verifiedCount }) {
  const label = `${count} no-guess boards, ${rowCount}×${columnCount} with ${mineCount} mines`
  const ownRun = runTimedCommand(
    `node out/cli/index.js mines generate --no-guess --seed ${runSeed} --rows ${rowCount} --columns ${columnCount} --mines ${mineCount} --count ${count}`,
  )
  yield existsSync(SGT_MINES_PATH)
    ? createSpeedupRow(
        label,
        ownRun.ms,
        runTimedCommand(`${SGT_MINES_PATH} --generate ${count} ${columnCount}x${rowCount}n${mineCount}`).ms,
        2,
      )
    : { label, measured: `${formatNumber(ownRun.ms)} ms`, baseline: 'sgt-mines is not installed' }
  if (verifiedCount === 0) return
  const boards = ownRun.lines.slice(0, verifiedCount).map((line) => JSON.parse(line))
  const solvedCount = boards.filter((board) => solvesWithoutGuessing(board.rows, board.start)).length
  yield createLowerLimitRow(
    `of the first ${verifiedCount}, cleared by the reference solver`,
    solvedCount,
    verifiedCount,
    'boards',
  )
}

function measureUniformity(mineCount, boardCount = 4000) {
  const boardConfig = { rowCount: 16, columnCount: 30, mineCount }
  const mineCountsByCell = new Array(480).fill(0)
  for (let boardIndex = 0; boardIndex < boardCount; boardIndex++) {
    const { mines } = generateNoGuessLayout(
      boardConfig,
      toCellIndex(boardConfig, [8, 15]),
      undefined,
      new Random(runSeed, boardIndex),
    )
    for (const cell of mines) mineCountsByCell[cell]++
  }
  const zones = { corners: [], edges: [], 'around the opening': [], elsewhere: [] }
  mineCountsByCell.forEach((count, cell) => {
    const [row, column] = toCoordinates(boardConfig, cell)
    const edgeCount = Number(row % 15 === 0) + Number(column % 29 === 0)
    const distance = Math.max(Math.abs(row - 8), Math.abs(column - 15))
    const zone = distance === 2 ? 'around the opening' : ['elsewhere', 'edges', 'corners'][edgeCount]
    if (distance > 1) zones[zone].push(count / ((boardCount * mineCount) / (mineCountsByCell.length - 9)))
  })
  const computeMean = (values) => values.reduce((sum, value) => sum + value) / values.length
  return {
    label: `evenness of no-guess boards, 16×30 with ${mineCount} mines`,
    measured: Object.entries(zones)
      .map(([zone, ratios]) => `${zone} ${computeMean(ratios).toFixed(2)}`)
      .join(', '),
  }
}

/** Opens provably safe cells until half of the safe cells are open, and flags the proven mines. */
function createHalfSolvedGame(boardConfig) {
  const start = toCellIndex(boardConfig, [boardConfig.rowCount >> 1, boardConfig.columnCount >> 1])
  const layout = generateNoGuessLayout(boardConfig, start, 'chain', new Random(runSeed))
  const game = new MineSweeper(createFixedBoard(layout, 'classic'))
  const findCellsWithProbability = (probabilities, probability) =>
    [...probabilities.keys()].filter((cell) => probabilities[cell] === probability)
  game.applyMove({ kind: 'open', cell: start })
  for (;;) {
    const probabilities = computeMineProbabilities(game.position).value
    if (game.openCount >= game.remainingSafeCount)
      return { game, flags: new Set(findCellsWithProbability(probabilities, 1)) }
    for (const cell of findCellsWithProbability(probabilities, 0)) game.applyMove({ kind: 'open', cell })
  }
}

function* measureHints(hintCount = 3000) {
  const { game, flags } = createHalfSolvedGame({ rowCount: 100, columnCount: 100, mineCount: 2500 })
  const maxMsByName = {}
  const recordTime = (name, ms) => (maxMsByName[name] = Math.max(maxMsByName[name] ?? 0, ms))
  for (let step = 0; step < hintCount && game.status === 'playing'; step++) {
    let hint: ReturnType<typeof findNextHint>
    const ms = measureCpuMs(() => (hint = findNextHint(game.position, flags)))
    recordTime(`“${hint.reason.kind}” hint`, ms)
    if (hint.reason.kind !== 'single')
      recordTime(
        'verdict',
        measureCpuMs(() => explainSafeCell(game.position)),
      )
    for (const cell of hint.mines) flags.add(cell)
    for (const cell of hint.safe) game.applyMove({ kind: 'open', cell })
  }
  for (const [name, ms] of Object.entries(maxMsByName))
    yield createUpperLimitRow(`slowest ${name}, 100×100`, ms, 100, 'ms')
}

export async function* runSuite() {
  for (const generationCase of GENERATION_CASES) yield* measureGeneration(generationCase)
  yield measureUniformity(99)
  yield measureUniformity(120)
  yield* measureHints()
}
