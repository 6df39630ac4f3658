// Opens each game for the first time, then plays those with small boards. See ../window.ts for the method.
import { setTimeout as sleep } from 'node:timers/promises'
import { getButton, expect } from '../../e2e/support/app'
import { getOpponentBoard, getCell, startWithRandomFleet } from '../../e2e/support/battleship'
import { getNumberTiles } from '../../e2e/support/numbers'
import { prepareClick, measureClick, runInWindow, measureMoves } from '../window'

async function* measureClickSequence(context, label, targets, delayMs = 0) {
  const clickActions = []
  for (const target of targets) clickActions.push(await prepareClick(target))
  yield* measureMoves(context, label, (index) => clickActions[index]().then(() => sleep(delayMs)), {
    count: clickActions.length,
  })
}

/** Fires along `row`, waiting after each shot for the computer's shot to finish. */
async function* measureShots(context, label, row) {
  const targets = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((column) =>
    getCell(getOpponentBoard(context.page), row, column),
  )
  yield* measureClickSequence(context, label, targets, 1000)
  for (const target of targets) await expect(target).toHaveAttribute('aria-label', /isabet|ıska|battı/i)
}

const GAME_SCENARIOS = {
  async *battleship(context) {
    const { page } = context
    await startWithRandomFleet(page)
    yield* measureShots(context, 'A battleship shot', 3)
    yield await measureClick(
      context,
      'The first battleship map',
      getButton(page, 'İpucu'),
      '[aria-label*="gemi olasılığı"]',
    )
    yield* measureShots(context, 'A battleship shot with the map on', 7)
  },
  async *word(context) {
    const clickDrawButton = await prepareClick(context.page.locator('.draw button').last())
    yield* measureMoves(context, 'Drawing a letter', () => clickDrawButton(), { count: 7 })
  },
  async *numbers(context) {
    await expect(getNumberTiles(context.page)).toHaveCount(6)
    yield* measureClickSequence(context, 'Picking a number', await getNumberTiles(context.page).all())
  },
}

export const runSuite = () =>
  runInWindow(async function* (context) {
    const { page } = context
    for (const gameId of ['mines', 'battleship', 'gold', 'word', 'numbers', 'quiz']) {
      yield await measureClick(
        context,
        `Opening ${gameId}`,
        page.locator(`[data-game="${gameId}"]`),
        'main .controls > *',
      )
      if (GAME_SCENARIOS[gameId]) yield* GAME_SCENARIOS[gameId](context)
      await page.keyboard.press('Escape')
      await getButton(page, 'Ana sayfa').click()
    }
  })
