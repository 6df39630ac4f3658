// Loads half-solved saves at the expert size, ten times that size and the maximum size. Measures flagging,
// undo, and seeking in the replay after a loss. See ../window.ts for the method.
import { toExternalKeys } from '../../src/core/external-keys'
import { Random } from '@/core/random'
import { generateRandomBoard } from '@/games/mines/initial-state'
import { encodeMove, createEngine } from '@/games/mines/save-schema'
import { getButton } from '../../e2e/support/app'
import { serializeEnvelope } from '../../e2e/support/pupils'
import { writeFixture } from '../../e2e/support/storage'
import { runSeed } from '../measure'
import {
  measureLongestBlock,
  measureClick,
  runInWindow,
  measureMoves,
  measureSeeking,
  waitForSelector,
} from '../window'

const BOARD_CONFIGS = [
  { rowCount: 16, columnCount: 30, mineCount: 99 },
  { rowCount: 60, columnCount: 80, mineCount: 990 },
  { rowCount: 500, columnCount: 500, mineCount: 51_500 },
]

/** Returns a save whose lower half is open and whose top left cell, which stays in view, is a mine. */
function createHalfSolvedSave(boardConfig) {
  const generatedState = generateRandomBoard(boardConfig, 'classic', new Random(runSeed))
  const initialState = {
    ...generatedState,
    mines: [0, ...generatedState.mines.filter((cell) => cell !== 0)],
    spares: [],
  }
  const game = createEngine(initialState)
  const moves = []
  for (
    let cell = boardConfig.rowCount * boardConfig.columnCount - 1;
    cell > (boardConfig.rowCount * boardConfig.columnCount) / 2;
    cell--
  )
    if (!game.hasMine(cell) && game.applyMove({ kind: 'open', cell }).ok) moves.push({ kind: 'open', cell })
  return { deal: toExternalKeys(initialState), moves: moves.map(encodeMove) }
}

async function* measureGame(context, boardConfig) {
  const { page } = context
  const size = `${boardConfig.rowCount} × ${boardConfig.columnCount}`
  const isTypicalSize = boardConfig === BOARD_CONFIGS[0]
  yield await measureClick(
    context,
    `Opening ${size}`,
    page.locator('[data-game="mines"]'),
    '[role="gridcell"]',
  )
  await page.locator('[role="grid"]').focus()
  yield* measureMoves(context, `A flag on ${size}`, () => page.keyboard.press('f'), {
    count: 6,
    isTypicalSize,
    eventType: 'keydown',
  })
  yield* measureMoves(context, `Undo on ${size}`, () => page.keyboard.press('u'), {
    count: 6,
    isTypicalSize,
    eventType: 'keydown',
  })
  yield await measureLongestBlock(context, `Losing on ${size}`, async () => {
    await page.keyboard.press('Enter')
    await waitForSelector(page, 'button', 'Tekrarı izle')
  })
  await getButton(page, 'Tekrarı izle').click()
  yield* measureSeeking(context, `Scrubbing ${size}`, isTypicalSize)
}

export async function* runSuite() {
  for (const boardConfig of BOARD_CONFIGS)
    yield* runInWindow(
      (context) => measureGame(context, boardConfig),
      (directory) =>
        writeFixture(directory, 'mines', serializeEnvelope('mines', createHalfSolvedSave(boardConfig))),
    )
}
