// Plays 100 mines games as a warm-up, then 500 more, each to the end with key events dispatched in the page.
// Then cycles through all six games, starting a new one on each visit: 30 warm-up cycles, then 84 more.
// Heap size and DOM node count are measured after garbage collection.
import { createUpperLimitRow, formatNumber } from '../measure'
import { runInWindow, waitForSelector } from '../window'

async function playMinesGames(gameCount) {
  const yieldToMain = () => new Promise((resolve) => setTimeout(resolve))
  const pressKey = (key) =>
    document.querySelector('[role="grid"]').dispatchEvent(new KeyboardEvent('keydown', { key }))
  const findButton = (name) =>
    [...document.querySelectorAll('button')].find((element) => element.textContent.includes(name))
  for (let gameIndex = 0; gameIndex < gameCount; gameIndex++) {
    const { ariaRowCount, ariaColCount } = document.querySelector('[role="grid"]')
    for (let row = 0; row < ariaRowCount; row++) {
      for (let column = 0; column < ariaColCount; column++)
        ['Enter', row % 2 ? 'ArrowLeft' : 'ArrowRight'].forEach(pressKey)
      pressKey('ArrowDown')
    }
    for (let row = 0; row < ariaRowCount; row++) pressKey('ArrowUp')
    await yieldToMain()
    if (!findButton('Tekrarı izle'))
      throw new Error(`Mines game ${gameIndex} did not end: the replay button is missing`)
    findButton('Yeni oyun').click()
    await yieldToMain()
  }
}

async function playEachGame(cycleCount) {
  const BUTTON_NAMES_BY_GAME = {
    mines: ['Yeni oyun', 'Bilgisayarı izle', 'Ben oynayayım'],
    battleship: ['Yeni oyun', 'Rastgele', 'Savaşı başlat'],
    gold: ['Yeni oyun', 'Sona git'],
    word: ['Yeni oyun', 'Ünlü', 'Ünsüz'],
    numbers: ['Yeni oyun', 'Çözüm', 'Sonraki tur'],
    quiz: ['Yeni oyun', 'Turu başlat', 'Yanıtlara geç'],
  }
  async function clickButton(isMatch) {
    const deadline = performance.now() + 10_000
    let button
    while (!(button = [...document.querySelectorAll('button:enabled')].find(isMatch))) {
      if (performance.now() > deadline) throw new Error('No enabled button matched within 10,000 ms')
      await new Promise(requestAnimationFrame)
    }
    button.click()
    await new Promise((resolve) => setTimeout(resolve, 20))
  }
  const createNameMatcher = (name) => (element) =>
    (element.ariaLabel ?? element.textContent).trim().startsWith(name)
  for (let cycleIndex = 0; cycleIndex < cycleCount; cycleIndex++) {
    for (const [gameId, names] of Object.entries(BUTTON_NAMES_BY_GAME)) {
      await clickButton(createNameMatcher('Ana sayfa'))
      await clickButton((element) => element.dataset.game === gameId)
      for (const name of names) await clickButton(createNameMatcher(name))
    }
  }
}

async function* measureMemoryGrowth({ page, session }, label, task, warmUpCount, count) {
  async function measureUsageAfter(iterationCount) {
    await page.evaluate(task, iterationCount)
    // Objects released by a finalizer are freed only by a later collection.
    for (let round = 0; round < 3; round++) {
      await page.waitForTimeout(300)
      await session.send('HeapProfiler.collectGarbage')
    }
    const { usedSize } = await session.send('Runtime.getHeapUsage')
    return { megabytes: usedSize / 2 ** 20, ...(await session.send('Memory.getDOMCounters')) }
  }
  const [before, after] = [await measureUsageAfter(warmUpCount), await measureUsageAfter(count)]
  yield {
    ...createUpperLimitRow(`${label}: heap growth`, after.megabytes - before.megabytes, 1, 'MB'),
    baseline: `${formatNumber(before.megabytes)} MB`,
  }
  yield {
    ...createUpperLimitRow(`${label}: page growth`, after.nodes - before.nodes, 100, 'nodes'),
    baseline: `${before.nodes} nodes`,
  }
}

export const runSuite = () =>
  runInWindow(async function* (context) {
    await context.page.locator('[data-game="mines"]').click()
    await waitForSelector(context.page, '[role="gridcell"]')
    yield* measureMemoryGrowth(context, '500 mine games', playMinesGames, 100, 500)
    yield* measureMemoryGrowth(context, '504 games of all kinds', playEachGame, 30, 84)
  })
