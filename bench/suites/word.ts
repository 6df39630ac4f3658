// Longest words: CPU time of the solver against a linear scan that compares each word's precomputed letter
// counts with the rack's, after a warm-up. Racks are random, with the letter frequencies of the displayed
// list. A row passes only if all answers are identical. The CLI row is one `word solve` process, including
// startup. `REFERENCE_WORDS` is the path of a file with one headword per line; recall and precision are then
// measured over its range of word lengths.
import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { isDeepStrictEqual } from 'node:util'
import { createContentFilter } from '../../scripts/dictionary/content-filter'
import { readSources } from '../../scripts/dictionary/sources'
import { Random } from '../../src/core/random'
import { normalizeWord } from '../../src/games/word/alphabet'
import { parseDictionary } from '../../src/games/word/dictionary'
import { solveRack } from '../../src/games/word/solver'
import { dictionary, dictionaryText } from '../../src/games/word/testing/built-dictionary'
import { createLinearScan } from '../../src/games/word/testing/linear-scan'
import {
  createLowerLimitRow,
  measureWallMs,
  measureCpuMs,
  formatNumber,
  runSeed,
  createSpeedupRow,
} from '../measure'

const RACK_COUNT = 1000
const REPEAT_COUNT = 20

const getWordsUpToLength = (list, maxLength) =>
  Array.from({ length: maxLength + 1 }, (_, length) => list.getWordsOfLength(length)).flat()

function drawRacks(rackSize, rackCount) {
  const letters = getWordsUpToLength(dictionary.shown, rackSize).join('')
  const random = new Random(runSeed + rackSize)
  const drawLetter = () => letters[random.nextUint32() % letters.length]
  return Array.from({ length: rackCount }, () => Array.from({ length: rackSize }, drawLetter).join(''))
}

function createBaselineSolver() {
  const [scanShown, scanRare] = [dictionary.shown, dictionary.rare].map(createLinearScan)
  return (rack) => {
    const shown = scanShown(rack, true)
    const length = shown.at(-1)?.word.length ?? 0
    const isLongEnough = ({ word }) => word.length >= length
    return { longest: shown.filter(isLongEnough), rare: scanRare(rack, true).filter(isLongEnough) }
  }
}

const summarizeSolution = ({ longest, rare }) =>
  [longest, rare].map((answers) => answers.map(({ word, score }) => `${word} ${score}`).sort())

function compareWithBaseline(rackSize, solveWithBaseline) {
  const racks = drawRacks(rackSize, RACK_COUNT)
  const solveAllRacks = () => racks.map((rack) => solveRack(dictionary, rack))
  const answers = solveAllRacks()
  racks.slice(0, 50).forEach(solveWithBaseline)
  let expected
  const baselineMs = measureCpuMs(() => (expected = racks.map(solveWithBaseline)))
  const ms = measureCpuMs(() => Array.from({ length: REPEAT_COUNT }, solveAllRacks)) / REPEAT_COUNT
  const isIdentical = isDeepStrictEqual(answers.map(summarizeSolution), expected.map(summarizeSolution))
  const label = `Longest words, ${RACK_COUNT} racks of ${rackSize}, ${isIdentical ? 'identical' : 'DIFFERENT'} answers`
  const row = createSpeedupRow(label, ms, baselineMs, 50)
  return { ...row, isMet: row.isMet && isIdentical }
}

async function measureCli(rackCount) {
  const input = drawRacks(7, rackCount)
    .map((letters) => `${JSON.stringify({ letters })}\n`)
    .join('')
  const ms = await measureWallMs(() => {
    const { status } = spawnSync(process.execPath, ['out/cli/index.js', 'word', 'solve'], {
      input,
      maxBuffer: 2 ** 30,
    })
    if (status !== 0) throw new Error(`"word solve" exited with status ${status}, expected 0`)
  })
  return { label: `\`word solve\`, ${rackCount} racks of 7`, measured: `${formatNumber(ms)} ms` }
}

function* compareWithReference(path) {
  const reference = new Set(readFileSync(path, 'utf8').split('\n').map(normalizeWord).filter(Boolean))
  const maxLength = [...reference].reduce((max, word) => Math.max(max, word.length), 0)
  const acceptedWords = [dictionary.shown, dictionary.rare].flatMap((list) =>
    getWordsUpToLength(list, maxLength),
  )
  const sharedCount = acceptedWords.filter((word) => reference.has(word)).length
  const { isUnsuitable } = createContentFilter(readSources())
  const acceptedWordSet = new Set(acceptedWords)
  const suitableCount = [...reference].filter(
    (word) => acceptedWordSet.has(word) || !isUnsuitable(word),
  ).length
  yield {
    label: `Recall, of all ${reference.size} reference words`,
    measured: `${formatNumber((100 * sharedCount) / reference.size)} %`,
  }
  yield createLowerLimitRow(
    `Recall, of the ${suitableCount} that are not blocked`,
    (100 * sharedCount) / suitableCount,
    92,
    '%',
  )
  yield createLowerLimitRow(
    `Precision, of ${acceptedWords.length} accepted words`,
    (100 * sharedCount) / acceptedWords.length,
    95,
    '%',
  )
}

export async function* runSuite() {
  const [firstRack] = drawRacks(7, 1)
  const firstMs = measureCpuMs(() => solveRack(parseDictionary(dictionaryText).value, firstRack))
  yield { label: 'Reading the dictionary and solving a first rack', measured: `${formatNumber(firstMs)} ms` }
  const solveWithBaseline = createBaselineSolver()
  for (const rackSize of [7, 8, 9]) yield compareWithBaseline(rackSize, solveWithBaseline)
  yield await measureCli(20_000)
  if (process.env.REFERENCE_WORDS) yield* compareWithReference(process.env.REFERENCE_WORDS)
}
