import { SETTINGS_CODECS } from '../../src/compatibility/testing/settings-codecs'
import { decodeShareCode } from '../../src/classroom/share-codes/share-code'
import { generateFromSeed } from '../../src/games/mines/settings-codec'
import { getButton, expect } from './app'

const getShareCodeInput = (page) => page.getByRole('textbox', { name: 'Oyun kodu' })
export const getShareCodeLabel = (page) => page.locator('[data-code]')
export const getScoreLabel = (page) => page.locator('[data-score]')
export const getCheckCodeLabel = (page) => page.locator('[data-check-code]')

/** Creates a share code for `gameTitle`, starting from the home screen. Returns the displayed code. */
export async function createShareCode(page, gameTitle, { contest = false } = {}) {
  await getButton(page, 'Öğretmen masası').click()
  await page.getByRole('tab', { name: 'Kod', exact: true }).click()
  await page.getByRole('radio', { name: gameTitle, exact: true }).check()
  await page.getByRole('switch', { name: /^Yarışma/ }).setChecked(contest)
  await getButton(page, 'Kodu oluştur').click()
  return getShareCodeLabel(page).textContent()
}

export async function enterShareCode(page, code) {
  await getShareCodeInput(page).fill(code)
  await getShareCodeInput(page).press('Enter')
}

export async function submitPupilName(page, name) {
  await page.getByLabel('Adın ve soyadın').fill(name)
  await getButton(page, 'Yarışmaya katıl').click()
}

/** Omit `name` if a pupil is already selected. */
export async function enterContest(page, code, name?) {
  await enterShareCode(page, code)
  if (name) await submitPupilName(page, name)
  await getButton(page, 'Başla').click()
}

export async function stopContest(page) {
  await getButton(page, 'Yarışmayı bitir').click()
  await getButton(page, 'Şimdi bitir').click()
  await expect(getScoreLabel(page)).toBeVisible()
}

/** Returns the cell indices of a mines share code: `safe` (the start cell first) and `mines`. */
export function getMineLayout(code) {
  const { rowCount, columnCount, mines, start } = generateFromSeed(
    decodeShareCode(SETTINGS_CODECS, code).value,
  )
  const otherSafeCells = [...Array(rowCount * columnCount).keys()].filter(
    (cell) => cell !== start && !mines.includes(cell),
  )
  return { safe: [start, ...otherSafeCells], mines }
}

export async function openCells(page, cells) {
  for (const cell of cells) await page.getByRole('gridcell').nth(cell).click()
}
