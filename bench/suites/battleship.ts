// Levels play against uniformly random fleets; ± is one standard error. Expert fleets are compared with
// uniform ones under three shot strategies, two of which take the first most probable cell. Cold times are
// wall-clock, from request to response, in a new `battleship solve` process; memory is that process's peak.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { Random } from '@/core/random'
import { generateExpertFleet } from '@/games/battleship/expert/fleet'
import { CELLS, HITS_TO_WIN } from '@/games/battleship/fleet'
import { computeHeatMap } from '@/games/battleship/heat-map'
import { reduceProblem } from '@/games/battleship/heat-map/reduced-problem'
import { SHOT_STRATEGIES } from '@/games/battleship/opponent'
import { generateRandomFleet } from '@/games/battleship/random-fleet'
import { getFleetCells } from '@/games/battleship/testing/fleets'
import { type TargetView, FleetBoard } from '@/games/battleship/fleet-board'
import {
  createLowerLimitRow,
  createUpperLimitRow,
  measureWallMs,
  measureCpuMs,
  formatNumber,
  runSeed,
  computeMedian,
} from '../measure'

const GAME_COUNT = 5000
const MEMORY_REPORTER_URL =
  'data:text/javascript,process.on("exit",()=>console.log(process.resourceUsage().maxRSS))'

const computeMean = (values) => values.reduce((sum, value) => sum + value) / values.length

function simulateGames(selectShot, generateFleet, announcesSinking, gameCount) {
  const shotCounts = Array.from({ length: gameCount }, (_, gameIndex) => {
    const random = new Random(runSeed, gameIndex)
    const board = new FleetBoard(generateFleet(random), announcesSinking)
    let shotCount = 0
    for (; board.hitsTaken < HITS_TO_WIN; shotCount++) board.receiveShot(selectShot(board.view, random))
    return shotCount
  })
  const mean = computeMean(shotCounts)
  return {
    mean,
    error: Math.sqrt(computeMean(shotCounts.map((shotCount) => (shotCount - mean) ** 2)) / (gameCount - 1)),
  }
}

const formatEstimate = ({ mean, error }) => `${mean.toFixed(2)} ± ${error.toFixed(2)} shots`

const findBestCell = (view: TargetView, scores) =>
  CELLS.filter((cell) => view.getMark(cell) === 'unknown').reduce((best, cell) =>
    scores[cell] > scores[best] ? cell : best,
  )

function selectByPlacementCount(view) {
  const { fixedShips, remainingShipCounts, candidates, uncoveredHits } = reduceProblem(view)
  const scores = new Float64Array(CELLS.length)
  for (const { cells } of fixedShips) for (const cell of cells) scores[cell] = Infinity
  for (const { lengthIndex, cells } of candidates) {
    const weight =
      remainingShipCounts[lengthIndex] * 100 ** cells.filter((cell) => uncoveredHits.includes(cell)).length
    for (const cell of cells) scores[cell] += weight
  }
  return findBestCell(view, scores)
}

// Cached, because games share their opening positions, whose heat maps are the most expensive.
const exactShotCache = new Map()
function selectByExactProbability(view: TargetView) {
  const key = CELLS.map((cell) => view.getMark(cell)[0]).join('')
  if (!exactShotCache.has(key))
    exactShotCache.set(key, findBestCell(view, computeHeatMap(view).probabilities))
  return exactShotCache.get(key)
}

async function measureColdRequest(request) {
  const cli = spawn(process.execPath, [
    '--import',
    MEMORY_REPORTER_URL,
    'out/cli/index.js',
    'battleship',
    'solve',
  ])
  const lines = createInterface({ input: cli.stdout })
  async function sendRequest(line) {
    cli.stdin.write(`${line}\n`)
    return JSON.parse((await once(lines, 'line'))[0])
  }
  await sendRequest('{}')
  const ms = await measureWallMs(async () => {
    const { error } = await sendRequest(JSON.stringify(request))
    if (error) throw new Error(error)
  })
  cli.stdin.end()
  return { ms, megabytes: Number((await once(lines, 'line'))[0]) / 1024 }
}

async function* measureColdStarts() {
  const random = new Random(runSeed)
  const createBoardRows = (symbols) => {
    const shuffledCells = random.shuffle([...CELLS])
    return CELLS.map((cell) => symbols[shuffledCells.indexOf(cell)] ?? '0')
      .join('')
      .match(/.{10}/g)
  }
  const peakMegabytes = []
  for (const [name, symbols] of Object.entries({
    'empty board': '',
    'one miss': '4',
    'a miss and a hit': '42',
  })) {
    const runs = []
    for (let run = 0; run < 5; run++)
      runs.push(await measureColdRequest({ rows: createBoardRows(symbols), sunk: [] }))
    peakMegabytes.push(...runs.map(({ megabytes }) => megabytes))
    yield createUpperLimitRow(
      `exact map, cold, ${name} (median of 5)`,
      computeMedian(runs.map(({ ms }) => ms)),
      300,
      'ms',
    )
  }
  yield createUpperLimitRow('exact map, peak memory', Math.max(...peakMegabytes), 150, 'MB')
  yield createUpperLimitRow(
    'expert, first shot, cold',
    (await measureColdRequest({ rows: createBoardRows(''), shotOnly: true })).ms,
    200,
    'ms',
  )
}

function* measureLevels() {
  let [totalMs, maxMs, shotCount] = [0, 0, 0]
  function selectTimedExpertShot(view, random) {
    const startTime = performance.now()
    const cell = SHOT_STRATEGIES.expert(view, random)
    const ms = performance.now() - startTime
    ;[totalMs, maxMs, shotCount] = [totalMs + ms, Math.max(maxMs, ms), shotCount + 1]
    return cell
  }
  for (const announcesSinking of [true, false]) {
    const [rule, limit] = announcesSinking ? ['announced', 38.8] : ['not announced', 40.8]
    const expert = simulateGames(selectTimedExpertShot, generateRandomFleet, announcesSinking, GAME_COUNT)
    yield {
      ...createUpperLimitRow(`expert, ${rule}, ${GAME_COUNT} games`, expert.mean, limit, 'shots'),
      measured: formatEstimate(expert),
    }
    for (const level of ['medium', 'easy']) {
      yield {
        label: `${level}, ${rule}, 1000 games`,
        measured: formatEstimate(
          simulateGames(SHOT_STRATEGIES[level], generateRandomFleet, announcesSinking, 1000),
        ),
      }
    }
  }
  yield createUpperLimitRow('expert, mean time for a shot', totalMs / shotCount, 5, 'ms')
  yield createUpperLimitRow('expert, slowest shot', maxMs, 200, 'ms')
}

function* measureFleets() {
  for (const [name, selectShot, announcesSinking, gameCount] of [
    ['single-ship counting', selectByPlacementCount, true, 1000],
    ['single-ship counting, not announced', selectByPlacementCount, false, 1000],
    ['the expert', SHOT_STRATEGIES.expert, true, 1000],
    ['the expert, not announced', SHOT_STRATEGIES.expert, false, 1000],
    ['the exactly likeliest square', selectByExactProbability, true, 300],
  ]) {
    const [expertEstimate, uniformEstimate] = [generateExpertFleet, generateRandomFleet].map(
      (generateFleet) => simulateGames(selectShot, generateFleet, announcesSinking, gameCount),
    )
    const extraShots = {
      mean: expertEstimate.mean - uniformEstimate.mean,
      error: Math.hypot(expertEstimate.error, uniformEstimate.error),
    }
    const label = `expert fleets, extra cost to ${name}, ${gameCount} games`
    yield {
      ...createLowerLimitRow(label, extraShots.mean, 4, 'shots'),
      measured: formatEstimate(extraShots),
      baseline: formatEstimate(uniformEstimate),
    }
  }
  const fleets = Array.from({ length: 2000 }, (_, index) =>
    getFleetCells(generateExpertFleet(new Random(runSeed, index))),
  )
  const occupancyPercents = CELLS.map(
    (cell) => (100 * fleets.filter((cells) => cells.includes(cell)).length) / fleets.length,
  )
  yield createUpperLimitRow('expert fleets, most used square', Math.max(...occupancyPercents), 50, '%')
  yield {
    label: 'expert fleets, least used square',
    measured: `${formatNumber(Math.min(...occupancyPercents))} %`,
  }
  yield { label: `expert fleets, distinct in ${fleets.length}`, measured: new Set(fleets.map(String)).size }
}

export async function* runSuite() {
  yield* measureColdStarts()
  const computeMapAndShoot = (view, random) =>
    computeHeatMap(view).layoutCount && SHOT_STRATEGIES.expert(view, random)
  const gameCount = 5
  const reviewMs =
    measureCpuMs(() => simulateGames(computeMapAndShoot, generateRandomFleet, true, gameCount)) / gameCount
  yield { label: 'every exact map of one side’s game', measured: `${formatNumber(reviewMs)} ms` }
  yield* measureLevels()
  yield* measureFleets()
}
