import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { getButton, expect, openGame, test } from './support/app'
import { stubFileDialogs, waitForSave } from './support/storage'

const getResultsTable = (page) => page.getByRole('table', { name: 'Deney sonuçları' })

test.beforeEach(async ({ page }) => {
  await openGame(page, 'gold')
  await page.getByRole('tab', { name: 'Deney' }).click()
})

test('sweeps a setting, exports every game as CSV, and replays one game @smoke', async ({
  app,
  page,
  directory,
}) => {
  await page.getByLabel('A oyuncusunun stratejisi').selectOption('E: Usta')
  await page.getByLabel('Köşeleri döndür').check()
  await page.getByLabel('Değiştirilecek ayar').selectOption('Başlangıç altını')
  await page.getByLabel('Her değer için oyun').fill('20')
  await getButton(page, 'Deneyi başlat').click()
  await expect(page.getByText('200 oyun oynandı')).toBeVisible()
  await expect(getResultsTable(page).getByRole('rowheader')).toHaveText(['E', 'B', 'C', 'D'])

  const path = join(directory, 'games.csv')
  await stubFileDialogs(app, path)
  await getButton(page, 'Her oyun (CSV)').click()
  await expect(page.getByText(path)).toBeVisible()
  const lines = readFileSync(path, 'utf8').trimEnd().split('\r\n')
  expect(lines).toHaveLength(201)
  expect(lines[0]).toMatch(/^\ufeffOyun;Başlangıç altını;Tohum;/)

  const [, , , , playerLabel, , gold, collected] = lines[150].split(';')
  await page.getByLabel('Oyun numarası').fill('150')
  await getButton(page, 'Oyunu izle').click()
  await getButton(page, 'Sona git').click()
  await expect(getButton(page, 'Kayıt klasörünü aç')).toBeVisible()
  const log = readFileSync(join(directory, 'GameLog', `${playerLabel}.txt`), 'utf8')
  expect(log).toContain('Usta')
  expect(log).toContain(`Toplanan altın: ${collected}\r\nKasadaki altın: ${gold}\r\n`)
})

test('stopping a long experiment keeps the partial results', async ({ page }) => {
  await page.getByLabel('Oyun sayısı').fill('50000000')
  await page.keyboard.press('Enter')
  await expect(getResultsTable(page)).toBeVisible()
  await getButton(page, 'Durdur').click()
  await expect(page.getByText('Deney durduruldu')).toBeVisible()
  await expect(page.getByRole('progressbar')).toHaveCount(0)
  await expect(getResultsTable(page).getByRole('rowheader')).toHaveCount(4)
})

test('the same seed reproduces the results', async ({ page }) => {
  await getButton(page, 'Deneyi başlat').click()
  await expect(page.getByText('2.000 oyun oynandı')).toBeVisible()
  const firstResults = await getResultsTable(page).textContent()
  await getButton(page, 'Ayarlar').click()
  await page.getByLabel('Hep aynı tohumu kullan').check()
  await getButton(page, 'Tamam').click()
  for (const [gameCount, formattedCount] of [
    ['3', '3'],
    ['2000', '2.000'],
  ]) {
    await page.getByLabel('Oyun sayısı').fill(gameCount)
    await getButton(page, 'Deneyi başlat').click()
    await expect(page.getByText(`${formattedCount} oyun oynandı`)).toBeVisible()
  }
  await expect(getResultsTable(page)).toHaveText(firstResults)
})

test('restores the form and the last results after a reload, and their games can be replayed', async ({
  page,
  directory,
}) => {
  await page.getByLabel('Değiştirilecek ayar').selectOption('Başlangıç altını')
  await page.getByLabel('Her değer için oyun').fill('1')
  await getButton(page, 'Deneyi başlat').click()
  await expect(page.getByText('10 oyun oynandı')).toBeVisible()
  const resultsBeforeReload = await getResultsTable(page).textContent()
  await page.getByLabel('Son değer').fill('450')
  await waitForSave(directory, 'gold-lab', ({ form }) => expect(form.sweep.last).toBe(450))

  await page.reload()
  await page.getByRole('tab', { name: 'Deney' }).click()
  await expect(getResultsTable(page)).toHaveText(resultsBeforeReload)
  await expect(page.getByLabel('Son değer')).toHaveValue('450')
  await getResultsTable(page).getByRole('button').first().click()
  await expect(getButton(page, 'Sona git')).toBeVisible()
})

test('restores the edited board after a reload', async ({ page, directory }) => {
  await page.getByRole('tab', { name: 'Alan çiz' }).click()
  await getButton(page, 'Metin yapıştır').click()
  await page.getByRole('dialog').getByRole('textbox').fill('A 5 B\nG-15 - -\nC - D')
  await getButton(page, 'Alanı oku').click()
  await expect(page.getByRole('dialog')).toHaveCount(0)
  await page.getByRole('textbox', { name: 'Sütun sayısı' }).fill('4')
  await waitForSave(directory, 'gold-drawing', ({ board }) => expect(board).toMatch(/A +5 +- +B/))

  await page.reload()
  await page.getByRole('tab', { name: 'Alan çiz' }).click()
  await expect(page.getByRole('gridcell')).toHaveCount(12)
  await expect(page.getByText('1 görünür, 1 gizli')).toBeVisible()
})
