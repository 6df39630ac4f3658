// Generates a game at the typical size, ten times its cell count and the maximum size. Then steps, seeks
// and skips to the end, which writes the logs. See ../window.ts for the method.
import { getButton, openGame } from '../../e2e/support/app'
import {
  prepareClick,
  measureClick,
  fillSettings,
  runInWindow,
  measureMoves,
  measureSeeking,
} from '../window'

const GAME_CASES = [
  { side: 20, gold: 200 },
  { side: 64, gold: 2000 },
  { side: 999, gold: 999_999 },
]

export const runSuite = () =>
  runInWindow(async function* (context) {
    const { page } = context
    await openGame(page, 'gold')
    for (const { side, gold } of GAME_CASES) {
      const size = `${side} × ${side}`
      const isTypicalSize = side === GAME_CASES[0].side
      await fillSettings(page, { 'Satır sayısı': side, 'Sütun sayısı': side, 'Başlangıç altını': gold })
      yield await measureClick(
        context,
        `Dealing ${size}`,
        getButton(page, 'Oyunu başlat'),
        `[role="grid"][aria-rowcount="${side}"]`,
      )
      const clickStepButton = await prepareClick(getButton(page, 'Bir tur'))
      yield* measureMoves(context, `A turn on ${size}`, () => clickStepButton(), { count: 7, isTypicalSize })
      yield* measureSeeking(context, `Scrubbing ${size}`, isTypicalSize)
      yield await measureClick(
        context,
        `Results and logs of ${size}`,
        getButton(page, 'Sona git'),
        'button',
        'Kayıt klasörünü aç',
      )
    }
  })
