import { expect, test } from 'vitest'
import { recordTranscript } from '@/core/testing/scripted-text-io'
import { MESSAGES } from '@/locales'
import { createMinesTextGame } from './text-game'
import { createLayout } from './testing/arbitraries'

const runTextGame = (options, ...inputs) =>
  recordTranscript(createMinesTextGame(MESSAGES.tr, { seed: 1, rules: 'assignment', ...options }), inputs)

test('prompts for both dimensions again after an invalid size, and does not print the mines', async () => {
  const transcript = await runTextGame({}, 1, 5, 3, 501, '', 'iki', 2, 3)
  expect(transcript.match(/Satır Sayısı/g)).toHaveLength(5)
  expect(transcript).toMatch(/en az 2x2.*en çok 500x500.*Boş.*rakam.*Hoşgeldiniz !\n- - - \n- - - \n$/s)
  expect(transcript).not.toContain('*')
})

test('reports an out-of-bounds or repeated cell and prompts again', async () => {
  const transcript = await runTextGame({ layout: createLayout('*-', '--') }, 0, 2, -1, 0, 1, 1, 1, 1, 0, 0)
  expect(transcript.match(/tarlanın dışında/g)).toHaveLength(2)
  expect(transcript).toContain(
    '1\nbu koordinat daha önce seçildi, başka bir koordinat girin\nSatır Giriniz : 0',
  )
  expect(transcript).toContain('Game Over!!')
})

test('does not relocate mines that showMines has printed', async () => {
  const printedMineMap = (await runTextGame({ showMines: true }, 2, 2))
    .match(/Konumu\n([^=]+)/)[1]
    .replace(/\s/g, '')
  const mineCell = printedMineMap.indexOf('*')
  expect(await runTextGame({ showMines: true }, 2, 2, mineCell >> 1, mineCell & 1)).toContain('Game Over!!')
})

test('prompts for a mine count within range under classic rules', async () => {
  expect(await runTextGame({ rules: 'classic' }, 2, 2, 4, 3, 0, 0)).toMatch(/1 ile 3 arasında.*Kazandınız/s)
})
