import { submitInputs, getButton, expect, openGame, test, touchElement } from './support/app'
import { getCellsByState, getCell } from './support/mines'

test.beforeEach(({ page }) => openGame(page, 'mines'))

test('plays to the end, opening one cell per move @smoke', async ({ page }) => {
  await getCell(page, 2, 3).click()
  await expect(getCellsByState(page, '\\d')).toHaveCount(1)
  const resultHeading = page.getByRole('heading', { name: /Kazandın|Mayına bastın/ })
  while (!(await resultHeading.isVisible())) await getCellsByState(page, 'kapalı').first().click()
  await expect(getCellsByState(page, '(mayın|patlayan mayın|bayrak)')).toHaveCount(9)
})

test('preserves the game across invalid settings, the home screen and a language change', async ({
  page,
}) => {
  await getCell(page, 0, 0).click()
  await getButton(page, 'Ayarlar').click()
  for (const [input, expectedError] of [
    ['abc', 'Yalnızca rakam'],
    ['', 'Boş'],
    ['0', 'çok küçük'],
    ['99999', '2 ile 500'],
  ]) {
    await page.getByLabel('Satır', { exact: true }).fill(input)
    await getButton(page, 'Oyunu başlat').click()
    await expect(page.getByRole('alert')).toContainText(expectedError)
  }
  await getButton(page, 'Vazgeç').click()
  await getButton(page, 'Ana sayfa').click()
  await getButton(page, 'English').click()
  await page.getByRole('button', { name: /Minesweeper.*Continue/ }).click()
  await expect(page.getByRole('gridcell', { name: /^Row 0, column 0: \d/ })).toBeVisible()
})

test('plays by keyboard', async ({ page }) => {
  await page.getByRole('grid').focus()
  for (const key of ['ArrowDown', 'Enter', 'ArrowRight', 'f']) await page.keyboard.press(key)
  await expect(getCell(page, 1, 0)).toHaveAccessibleName(/: \d/)
  await expect(getCell(page, 1, 1)).toHaveAccessibleName(/bayrak/)
})

test('a long press flags a cell without opening it', async ({ page }) => {
  await touchElement(getCell(page, 1, 1), 900)
  await expect(getCell(page, 1, 1)).toHaveAccessibleName(/bayrak/)
  await touchElement(getCell(page, 2, 2))
  await expect(getCellsByState(page, '\\d')).toHaveCount(1)
})

test('the middle button does not freeze the board', async ({ page }) => {
  await getCell(page, 1, 1).click({ button: 'middle' })
  await getCell(page, 1, 1).click({ button: 'right' })
  await getCell(page, 2, 2).click()
  await expect(getCell(page, 1, 1)).toHaveAccessibleName(/bayrak/)
  await expect(getCell(page, 2, 2)).toHaveAccessibleName(/: \d/)
})

test('the text view runs the text game and preserves its output', async ({ page }) => {
  await getButton(page, 'Metin görünümü').click()
  await submitInputs(page, 1, 5, 'üç', 3, 3, 0, 0, 0, 0)
  await getButton(page, 'Ana sayfa').click()
  await openGame(page, 'mines')
  await getButton(page, 'Metin görünümü').click()
  for (const text of ['en az 2x2', 'Yalnızca rakam', 'Hoşgeldiniz', 'bu koordinat daha önce seçildi']) {
    await expect(page.getByRole('log')).toContainText(text)
  }
})

test('incremental repainting after undo restores the original pixels', async ({ page }) => {
  const getCanvasDataUrl = () =>
    page
      .locator('canvas')
      .first()
      .evaluate((canvas) => canvas.toDataURL())
  await getCellsByState(page, 'kapalı').first().click()
  await expect(getCellsByState(page, 'kapalı')).toHaveCount(35)
  const imageBeforeFlag = await getCanvasDataUrl()
  await getCellsByState(page, 'kapalı').last().click({ button: 'right' })
  await expect(getCellsByState(page, 'bayrak')).toHaveCount(1)
  const imageWithFlag = await getCanvasDataUrl()
  expect(imageWithFlag).not.toBe(imageBeforeFlag)
  await page.keyboard.press('u')
  await expect.poll(getCanvasDataUrl).toBe(imageBeforeFlag)
})
