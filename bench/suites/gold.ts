// Speedups: games per second of CPU time, including board generation. Ours is a whole `gold experiment
// --threads 1` process, including startup and compiler threads; the baseline runs in this process, after a
// warm-up. For each board type, the baseline also replays the first games of the experiment's CSV, and any
// difference fails the row.
// Usta: player A, default settings, the same random boards for every strategy; ± is one standard error.
// The 999×999 rows are the wall-clock time and peak resident memory of the whole command.
import { spawnSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { toExternalKeys } from '../../src/core/external-keys'
import { toFlagName } from '../../src/cli/games/gold-settings'
import { Random } from '../../src/core/random'
import { generateBoard, toCellValues } from '../../src/games/gold/board'
import { formatBoard } from '../../src/games/gold/board-text'
import { DEFAULT_SETTINGS } from '../../src/games/gold/settings'
import { deal, play } from '../../src/games/gold/testing/baseline.mjs'
import { createLowerLimitRow, createUpperLimitRow, measureCpuMs, formatNumber, runSeed } from '../measure'

const BOARD_CASES = [
  { name: 'defaults', settings: {}, gameCount: 50_000, minSpeedup: 8 },
  { name: '100×100', settings: { rowCount: 100, columnCount: 100 }, gameCount: 1500, minSpeedup: 50 },
  { name: '50×50', settings: { rowCount: 50, columnCount: 50 }, gameCount: 5000, minSpeedup: 12 },
  { name: '25×100', settings: { rowCount: 25, columnCount: 100 }, gameCount: 5000, minSpeedup: 12 },
  { name: 'sparse, 2% gold', settings: { goldPercent: 2 }, gameCount: 150_000, minSpeedup: 5 },
  {
    name: 'sparse, 100×100 with 1% gold',
    settings: { rowCount: 100, columnCount: 100, goldPercent: 1 },
    gameCount: 20_000,
    minSpeedup: 5,
  },
  { name: 'narrow, 2×200', settings: { rowCount: 2, columnCount: 200 }, gameCount: 40_000, minSpeedup: 5 },
  { name: 'narrow, 200×2', settings: { rowCount: 200, columnCount: 2 }, gameCount: 40_000, minSpeedup: 5 },
  { name: '90% hidden', settings: { hiddenPercent: 90 }, gameCount: 40_000, minSpeedup: 5 },
]
const MAX_SIZE_SETTINGS = { rowCount: 999, columnCount: 999, startGold: 999_999 }
const BASELINE_MS = 1000
const MASTER_GAME_COUNT = 4000

function runGold(args, settings = {}) {
  const flags = Object.entries(settings).flatMap(([key, value]) => [toFlagName(key), value])
  const command = ['-r', resolve('bench/report-usage.cjs'), 'out/cli/index.js', 'gold', ...args, ...flags]
  const startTime = performance.now()
  const { status, output } = spawnSync(
    process.execPath,
    [...command, '--json', '--seed', runSeed].map(String),
    {
      stdio: ['ignore', 'pipe', 'inherit', 'pipe'],
    },
  )
  const seconds = (performance.now() - startTime) / 1000
  if (status !== 0) throw new Error(`${command.join(' ')} failed`)
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(output[3])
  return {
    ...JSON.parse(output[1]),
    seconds,
    cpuSeconds: (userCPUTime + systemCPUTime) / 1e6,
    megabytes: maxRSS / 1024,
  }
}

const runExperiment = (gameCount, settings, ...args) =>
  runGold(['experiment', '--threads', 1, '--games', gameCount, ...args], settings)

function measureBaselineRate(settings) {
  const baselineSettings = toExternalKeys(settings)
  let [gameCount, ms] = [0, 0]
  for (; ms < BASELINE_MS; gameCount += 5) {
    ms += measureCpuMs(() => {
      for (let gameIndex = 0; gameIndex < 5; gameIndex++)
        play(deal(baselineSettings, Math.random), baselineSettings)
    })
  }
  return (1000 * gameCount) / ms
}

function countDifferences(settings, gameCount, csvPath) {
  runExperiment(gameCount, settings, '--csv', csvPath)
  const fullSettings = { ...DEFAULT_SETTINGS, ...settings }
  const lines = readFileSync(csvPath, 'utf8').trim().split('\r\n').slice(1)
  const matchingLines = lines.filter((line) => {
    const [, seed, turnCount, ...playerFields] = line.split(';')
    const expected = play(
      formatBoard(fullSettings, toCellValues(generateBoard(fullSettings, new Random(Number(seed))))),
      toExternalKeys(fullSettings),
    )
    return (
      expected.turns === Number(turnCount) &&
      expected.players.every(
        ({ gold, collected, moves }, playerIndex) =>
          playerFields.slice(5 * playerIndex + 2, 5 * playerIndex + 5).join() ===
          [gold, collected, moves].join(),
      )
    )
  })
  return gameCount - matchingLines.length
}

function compareWithBaseline({ name, settings, gameCount, minSpeedup }, directory) {
  const checkedCount = Math.ceil(gameCount / 200)
  const differenceCount = countDifferences(settings, checkedCount, join(directory, 'games.csv'))
  const baseline = measureBaselineRate(settings)
  const rate = gameCount / runExperiment(gameCount, settings).cpuSeconds
  return {
    label: `Games a second, ${name}`,
    measured: `${formatNumber(rate / baseline)}× (${formatNumber(rate)}); ${differenceCount} of ${checkedCount} differ`,
    baseline: formatNumber(baseline),
    target: `≥ ${minSpeedup}×, none differs`,
    isMet: rate / baseline >= minSpeedup && differenceCount === 0,
  }
}

function* measureMasterStrategy() {
  const [master, ...others] = [...'EABCD'].map((letter) =>
    runExperiment(MASTER_GAME_COUNT, {}, '--players', `${letter},B,C,D`),
  )
  const [best] = others.map(({ players }) => players[0]).sort((a, b) => b.gold - a.gold)
  const formatEstimate = ({ gold, intervals }) =>
    `${gold.toFixed(1)} ± ${((intervals.gold[1] - gold) / 1.96).toFixed(1)}`
  const gain = master.players[0].gold / best.gold - 1
  yield {
    label: `Usta's final gold in seat A, ${MASTER_GAME_COUNT} games`,
    measured: `${formatEstimate(master.players[0])} (${formatNumber(100 * gain)}% more)`,
    baseline: `${formatEstimate(best)} (${best.name})`,
    target: '≥ 15% more',
    isMet: gain >= 0.15,
  }
  yield createLowerLimitRow("Usta's games", MASTER_GAME_COUNT / master.cpuSeconds, 200, 'a second')
}

function* measureLargeRuns(directory) {
  yield createUpperLimitRow(
    '999×999 game, 999,999 starting gold',
    runExperiment(1, MAX_SIZE_SETTINGS).seconds,
    2,
    's',
  )
  const loggedRun = runGold(['--log-dir', join(directory, 'logs')], MAX_SIZE_SETTINGS)
  yield createUpperLimitRow('That game with its logs', loggedRun.seconds, 5, 's')
  yield createUpperLimitRow('That game with its logs, memory', loggedRun.megabytes, 500, 'MB')
  yield {
    label: 'That game with Usta in seat A',
    measured: `${formatNumber(runExperiment(1, MAX_SIZE_SETTINGS, '--players', 'E,B,C,D').seconds)} s`,
  }
  const [shortRunMegabytes, longRunMegabytes] = [50_000, 500_000].map(
    (games) => runExperiment(games, { rowCount: 8, columnCount: 8 }).megabytes,
  )
  yield {
    label: 'Memory of 500,000 games of 8×8, against 50,000',
    measured: `${formatNumber(longRunMegabytes)} MB`,
    baseline: `${formatNumber(shortRunMegabytes)} MB`,
    target: 'flat (≤ 1.25×)',
    isMet: longRunMegabytes <= 1.25 * shortRunMegabytes,
  }
}

export async function* runSuite() {
  const directory = mkdtempSync(join(tmpdir(), 'gold-bench-'))
  try {
    for (const boardCase of BOARD_CASES) yield compareWithBaseline(boardCase, directory)
    yield* measureMasterStrategy()
    yield* measureLargeRuns(directory)
  } finally {
    rmSync(directory, { recursive: true })
  }
}
