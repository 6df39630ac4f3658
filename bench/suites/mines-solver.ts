// Probabilities: CPU time against the reference BigInt solver, on every position that the solver reaches in
// random games of each preset, after a warm-up. Large boards: one call each, with the top half or random
// cells open. Win rate: 20,000 random expert games (`GAMES` overrides the count) in one process; the first
// move is safe but not always a 0. The interval is the 95% normal approximation.
import { CLASSIC_PRESETS } from '../../src/games/mines/initial-state'
import { computeMineProbabilities } from '../../src/games/mines/solver/probabilities'
import { probabilities } from '../../src/games/mines/solver/testing/baseline.mjs'
import {
  parsePosition,
  generatePosition,
  formatPositionRows,
  generateScatteredPosition,
} from '../../src/games/mines/solver/testing/positions'
import { playGame } from '../../src/games/mines/solver/testing/self-play'
import { createLowerLimitRow, measureCpuMs, formatNumber, runSeed, createSpeedupRow } from '../measure'

const GAME_COUNT = Number(process.env.GAMES ?? 20_000)
const POSITION_COUNT = 2000

function measureWarmCpuMs(task) {
  task()
  return measureCpuMs(task)
}

function compareWithBaseline(boardConfig) {
  const boards = []
  for (let stream = 0; boards.length < POSITION_COUNT; stream++) {
    playGame(boardConfig, runSeed, stream, (position) => boards.push(formatPositionRows(position)))
  }
  const positions = boards.map((board) => parsePosition(board, boardConfig.mineCount))
  return createSpeedupRow(
    `Mine chances, ${boards.length} positions of ${boardConfig.rowCount}×${boardConfig.columnCount}`,
    measureWarmCpuMs(() => positions.forEach(computeMineProbabilities)),
    measureWarmCpuMs(() => boards.forEach((board) => probabilities(board, boardConfig.mineCount))),
    2,
  )
}

function measureLargeBoard(label, position) {
  let result
  const ms = measureCpuMs(() => (result = computeMineProbabilities(position)))
  return {
    label: `Mine chances, ${position.rowCount}×${position.columnCount}, ${label}`,
    measured: `${formatNumber(ms)} ms${result.ok ? '' : ` (${result.error})`}`,
  }
}

export async function* runSuite() {
  for (const boardConfig of Object.values(CLASSIC_PRESETS)) yield compareWithBaseline(boardConfig)
  for (const sideLength of [100, 500]) {
    const boardConfig = { rowCount: sideLength, columnCount: sideLength, mineCount: sideLength ** 2 / 4 }
    yield measureLargeBoard(
      'top half open',
      generatePosition(boardConfig, runSeed, (cell) => cell < sideLength ** 2 / 2, 'classic'),
    )
    for (const percent of [10, 30, 50, 70]) {
      yield measureLargeBoard(
        `${percent}% of safe squares open at random`,
        generateScatteredPosition(boardConfig, runSeed, percent),
      )
    }
  }
  let winCount = 0
  const ms = measureCpuMs(() => {
    for (let stream = 0; stream < GAME_COUNT; stream++)
      if (playGame(CLASSIC_PRESETS.large, runSeed, stream)) winCount++
  })
  const winRate = winCount / GAME_COUNT
  const margin = 1.96 * Math.sqrt((winRate * (1 - winRate)) / GAME_COUNT)
  yield {
    label: `Expert games won, of ${GAME_COUNT}`,
    measured: `${(100 * winRate).toFixed(2)}% ± ${(100 * margin).toFixed(2)}`,
    target: '41% (under 40.3% fails)',
    isMet: winRate >= 0.403,
  }
  yield createLowerLimitRow('Expert games played', (1000 * GAME_COUNT) / ms, 40, 'a second')
}
