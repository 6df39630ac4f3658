// Speed is CPU time over random games with uniform targets from 100 to 999, including unreachable ones; the
// solver builds the steps for each. The CLI row is wall-clock time, including startup.
// The Countdown counts run the solver's own search on every set of six tiles from 1 to 10 (twice each) and
// 25, 50, 75, 100. `solve` must agree with that search on one random target per set.
import { runJsonLines } from '../../src/cli/testing/run-cli'
import { Random } from '../../src/core/random'
import { generatePuzzles } from '../../src/games/numbers/initial-state'
import { findReachableTargets, solvePuzzle } from '../../src/games/numbers/solver'
import { findClosestValue, computeMinStepCounts } from '../../src/games/numbers/testing/brute-force'
import { createUpperLimitRow, measureWallMs, measureCpuMs, runSeed } from '../measure'

const GAME_COUNT = 5000
const CHECKED_GAME_COUNT = 30
const COUNTDOWN_TILES = [...Array.from({ length: 20 }, (_, index) => (index >> 1) + 1), 25, 50, 75, 100]

const random = new Random(runSeed)
const generateTarget = () => 100 + random.nextInt(900)
const generateGames = (drawNumbers) =>
  Array.from({ length: GAME_COUNT }, () => ({ numbers: drawNumbers(), target: generateTarget() }))

const measureMeanTime = (label, games) =>
  createUpperLimitRow(label, measureCpuMs(() => games.forEach(solvePuzzle)) / games.length, 0.5, 'ms a game')

const createExactCountRow = (label, count, expected) => ({
  label,
  measured: count.toLocaleString('en'),
  target: expected.toLocaleString('en'),
  isMet: count === expected,
})

function* enumerateDistinctSets(size, startIndex = 0) {
  if (size === 0) return yield []
  for (let index = startIndex; index < COUNTDOWN_TILES.length; index++) {
    if (index > startIndex && COUNTDOWN_TILES[index] === COUNTDOWN_TILES[index - 1]) continue
    for (const rest of enumerateDistinctSets(size - 1, index + 1)) yield [COUNTDOWN_TILES[index], ...rest]
  }
}

function* verifyCountdownCounts() {
  const counts = { sets: 0, solvable: 0, perfect: 0, disagreements: 0 }
  for (const numbers of enumerateDistinctSets(6)) {
    const reachable = findReachableTargets(numbers)
    const target = generateTarget()
    const { value, steps } = solvePuzzle({ numbers, target })
    counts.sets++
    counts.solvable += reachable.size
    counts.perfect += Number(reachable.size === 900)
    counts.disagreements += Number(reachable.get(target) !== (value === target ? steps.length : undefined))
  }
  yield createExactCountRow('Countdown: different sets', counts.sets, 13_243)
  yield createExactCountRow('Countdown: solvable games', counts.solvable, 10_871_986)
  yield createExactCountRow('Countdown: sets that reach every target', counts.perfect, 1226)
  yield createExactCountRow('Countdown: games where `solve` disagrees', counts.disagreements, 0)
}

function isDifferentFromBruteForce(game) {
  const { value, steps } = solvePuzzle(game)
  const expected = findClosestValue(computeMinStepCounts(game.numbers), game.target)
  return value !== expected.value || steps.length !== expected.steps
}

export async function* runSuite() {
  const standardGames = generatePuzzles({ roundCount: GAME_COUNT, difficulty: 'random' }, runSeed)
  const countdownGames = generateGames(() => random.shuffle([...COUNTDOWN_TILES]).slice(0, 6))
  const wideRangeGames = generateGames(() => Array.from({ length: 6 }, () => 1 + random.nextInt(100)))
  const unreachableGames = standardGames.filter((game) => solvePuzzle(game).value !== game.target)
  yield measureMeanTime('Bir İşlem tiles', standardGames)
  yield measureMeanTime('Bir İşlem tiles, unreachable targets only', unreachableGames)
  yield measureMeanTime('Countdown tiles', countdownGames)
  yield measureMeanTime('any six numbers up to 100', wideRangeGames)
  const commandMs = await measureWallMs(() => runJsonLines(['numbers', 'solve'], standardGames))
  yield createUpperLimitRow(
    `\`numbers solve\`, ${GAME_COUNT} lines`,
    commandMs / GAME_COUNT,
    0.5,
    'ms a game',
  )
  const checkedGames = [standardGames, unreachableGames, wideRangeGames].flatMap((games) =>
    games.slice(0, CHECKED_GAME_COUNT / 3),
  )
  yield createExactCountRow(
    `of ${CHECKED_GAME_COUNT} games, unlike brute force`,
    checkedGames.filter(isDifferentFromBruteForce).length,
    0,
  )
  yield* verifyCountdownCounts()
}
