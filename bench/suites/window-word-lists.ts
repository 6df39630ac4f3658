// Opens the word game in the real window, with and without a stored list of 200,000 random words. Each value
// is the median of five page loads, from the click on the card to the frame after the board appears.
// Parsing the same list as a CSV file is timed in Node.
import { rmSync } from 'node:fs'
import { Random } from '@/core/random'
import { ALPHABET } from '@/games/word/alphabet'
import { parseWordList } from '@/games/word/teacher/parse-word-list'
import { launchApp, createAppDirectory } from '../../e2e/support/app'
import { writeFixture } from '../../e2e/support/storage'
import { createUpperLimitRow, measureCpuMs, formatNumber, runSeed, computeMedian } from '../measure'

const LOAD_COUNT = 5

async function measureOpenMs() {
  const startTime = performance.now()
  document.querySelector('[data-game="word"]').click()
  while (!document.querySelector('.draw button')) {
    if (performance.now() - startTime > 10_000)
      throw new Error('Selector ".draw button" did not match within 10,000 ms')
    await new Promise(requestAnimationFrame)
  }
  await new Promise((resolve) => setTimeout(resolve))
  return performance.now() - startTime
}

async function measureMedianOpenMs(lists) {
  const directory = createAppDirectory()
  const envelope = { format: 'oyun-sandigi', version: 1, kind: 'word-lists', data: { lists } }
  writeFixture(directory, 'word-lists', JSON.stringify(envelope))
  const app = await launchApp(directory)
  const page = await app.firstWindow()
  const times = []
  for (let loadIndex = 0; loadIndex < LOAD_COUNT; loadIndex++) {
    await page.locator('[data-game="word"]').waitFor()
    await page.waitForTimeout(500)
    times.push(await page.evaluate(measureOpenMs))
    await page.getByRole('button', { name: 'Ana sayfa' }).click()
    await page.reload()
  }
  await app.close()
  rmSync(directory, { recursive: true, force: true, maxRetries: 5 })
  return computeMedian(times)
}

export async function* runSuite() {
  const random = new Random(runSeed)
  const generateWord = () =>
    Array.from({ length: 6 + random.nextInt(5) }, () => random.pickItem(ALPHABET)).join('')
  const csvBytes = Buffer.from(
    Array.from({ length: 200_000 }, (_, row) => `${row};${generateWord()}`).join('\r\n'),
  )
  let words
  const readMs = measureCpuMs(() => (words = parseWordList(csvBytes).value.words))
  yield { label: 'Reading a list of 200,000 lines', measured: `${formatNumber(readMs)} ms` }
  yield createUpperLimitRow('Opening Bir Kelime', await measureMedianOpenMs([]), 150, 'ms')
  const lists = [{ name: 'large', use: 'vocabulary', words }]
  yield createUpperLimitRow(
    'Opening Bir Kelime with 200,000 words stored',
    await measureMedianOpenMs(lists),
    150,
    'ms',
  )
}
