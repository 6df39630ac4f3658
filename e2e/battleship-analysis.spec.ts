import { getButton, expect, openGame, test } from './support/app'
import {
  getOwnBoard,
  getOpponentBoard,
  getCellsByState,
  getCell,
  startWithRandomFleet,
} from './support/battleship'
import { readEntry, waitForSave } from './support/storage'

const LONG_TIMEOUT_OPTIONS = { timeout: 30_000 }

const getBoardRegion = (page, name) => page.getByRole('region', { name })
const getShipCells = (page, playerNumber) =>
  getCellsByState(
    getBoardRegion(page, `${playerNumber}. oyuncunun filosu`),
    'Uçak Gemisi|Zırhlı|Kruvazör|Denizaltı|Muhrip',
  )

async function selectMode(page, name) {
  await getButton(page, 'Ayarlar').click()
  await page.getByRole('radio', { name }).check()
  await getButton(page, 'Oyunu başlat').click()
}

async function confirmPlayerSwitch(page, playerNumber) {
  await expect(page.getByRole('heading', { name: `Sıra ${playerNumber}. oyuncuda` })).toBeVisible()
  await expect(getButton(page, 'Hazırım')).not.toBeFocused()
  await expect(page.getByRole('grid', { includeHidden: true })).toHaveCount(0)
  await getButton(page, 'Hazırım').click()
}

test.beforeEach(({ page }) => openGame(page, 'battleship'))

test('the heat map updates after shots and undo, and only the hint counts as assistance', async ({
  page,
}) => {
  await startWithRandomFleet(page)
  await page.getByRole('switch', { name: 'Bilgisayarın gördüğü' }).check()
  await expect(getBoardRegion(page, 'Senin filon')).toContainText('1.925.751.392', LONG_TIMEOUT_OPTIONS)
  await expect(page.getByText('yardım alındı')).toHaveCount(0)
  await getButton(page, 'İpucu').click()
  await expect(page.getByText('yardım alındı')).toBeVisible()
  await expect(getCellsByState(getOpponentBoard(page), 'gemi olasılığı')).toHaveCount(100)
  await getCell(getOpponentBoard(page), 5, 5).click()
  await expect(getCellsByState(getOpponentBoard(page), 'gemi olasılığı')).toHaveCount(
    99,
    LONG_TIMEOUT_OPTIONS,
  )
  await expect(getBoardRegion(page, 'Rakibin filosu')).not.toContainText('1.925.751.392')
  await getButton(page, 'Geri al').click()
  await expect(getBoardRegion(page, 'Rakibin filosu')).toContainText('1.925.751.392')
  await expect(getCellsByState(getOwnBoard(page), 'ıska|isabet')).toHaveCount(0)
})

test('in two-player mode, neither player sees the other’s fleet', async ({ page, directory }) => {
  await selectMode(page, 'İki oyuncu')
  for (const nextPlayerNumber of [2, 1]) {
    await expect(getCellsByState(page, 'boş')).toHaveCount(100)
    await getButton(page, 'Rastgele').click()
    await getButton(page, 'Filomu sakla').click()
    await confirmPlayerSwitch(page, nextPlayerNumber)
  }
  await getCell(getBoardRegion(page, '2. oyuncunun filosu'), 1, 1).click()
  await expect(getShipCells(page, 1)).toHaveCount(17)
  await expect(getShipCells(page, 2)).toHaveCount(0)
  await getButton(page, 'Sırayı devret').click()
  await confirmPlayerSwitch(page, 2)
  await getButton(page, 'Ana sayfa').click()
  await openGame(page, 'battleship')
  await confirmPlayerSwitch(page, 2)
  await waitForSave(directory, 'battleship', (save) => expect(save.battle.moves).toHaveLength(1))
  await page.reload()
  await page.locator('[data-game="battleship"], .player-switch').click()
  await confirmPlayerSwitch(page, 2)
  await expect(getShipCells(page, 2)).toHaveCount(17)
  await expect(getShipCells(page, 1)).toHaveCount(0)
  await expect(getBoardRegion(page, '1. oyuncunun filosu').locator('.sea .ship')).toHaveCount(0)
})

test('cells that cannot contain a ship are marked when the option is on', async ({ page, directory }) => {
  await startWithRandomFleet(page)
  await waitForSave(directory, 'battleship', (save) => expect(save.battle).toBeDefined())
  const [{ row, column }] = readEntry(directory, 'battleship').battle.deal.fleets[1]
  await getCell(getOpponentBoard(page), row + 1, column + 1).click()
  await expect(getCellsByState(getOpponentBoard(page), 'gemi olamaz')).toHaveCount(0)
  await page.getByRole('switch', { name: 'Gemi olamayan' }).check()
  await expect(getCellsByState(getOpponentBoard(page), 'gemi olamaz').first()).toBeVisible()
})

test('a game between two computer players can be replayed and charted', async ({ page }) => {
  test.slow()
  await selectMode(page, 'İzle')
  await page.getByRole('switch', { name: 'Hızlı oynat' }).check()
  await expect(page.getByRole('heading', { name: /bilgisayar kazandı/ })).toBeVisible(LONG_TIMEOUT_OPTIONS)
  await page.getByRole('slider').fill('2')
  await expect(getCellsByState(page, 'ıska|isabet')).toHaveCount(2)
  await expect(page.getByText(/Olasılık %.* en iyisi %/)).toHaveCount(2, LONG_TIMEOUT_OPTIONS)
  await getButton(page, 'Oyunu incele').click()
  await expect(page.getByRole('progressbar')).toHaveCount(0, LONG_TIMEOUT_OPTIONS)
  await expect(page.getByRole('img', { name: 'Kalan olası yerleşimler' })).toBeVisible()
  await expect(page.getByText(/\d\d atışın \d+ tanesi/)).toBeVisible()
})

test('the level comparison completes, and a long run can be stopped', async ({ page }) => {
  test.slow()
  await getButton(page, 'Ayarlar').click()
  await getButton(page, 'Düzeyleri karşılaştır').click()
  await expect(page.getByText('Oynanan oyun 100 / 100')).toBeVisible({ timeout: 60_000 })
  await expect(page.getByText(/^9\d(,\d)?\s*Kolay: ortalama/)).toBeVisible()
  await page.getByRole('radio', { name: '5.000' }).check()
  await getButton(page, 'Başlat').click()
  await getButton(page, 'Durdur').click()
  await expect(getButton(page, 'Başlat')).toBeVisible()
  expect(await page.getByRole('progressbar').evaluate((bar) => bar.position)).toBeLessThan(1)
})
