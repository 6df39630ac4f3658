import { existsSync, readFileSync } from 'node:fs'
import { getButton, expect } from './app'
import { stubFileDialogs } from './storage'

export async function openWorksheets(page) {
  await getButton(page, 'Öğretmen masası').click()
  await page.getByRole('tab', { name: 'Kâğıtlar' }).click()
}

export const getPreview = (page) => page.getByRole('region', { name: 'Önizleme' })

/** `game` and `level` are UI labels. Returns the share code of the first worksheet. */
export async function generateWorksheets(page, { game, level = 'Kolay', count }) {
  await page.getByRole('radio', { name: game }).check()
  await page.getByRole('radio', { name: new RegExp(`^${level}`) }).check()
  await page.getByRole('textbox', { name: /Kaç farklı kâğıt/ }).fill(String(count))
  await expect(getPreview(page).getByRole('status')).toHaveText(`Kâğıt 1 / ${count}`, { timeout: 20_000 })
  return getPreview(page).locator('.share-code').first().innerText()
}

/** Saves the worksheets to `path`. Returns each PDF page's `[width, height]` in millimeters. */
export async function savePdf(app, page, path) {
  await stubFileDialogs(app, path)
  await page.getByRole('button', { name: /PDF/ }).click()
  await expect.poll(() => existsSync(path), { timeout: 20_000 }).toBe(true)
  await expect(page.locator('.print-pages')).toHaveCount(0)
  const mediaBoxes = readFileSync(path, 'latin1').matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g)
  return [...mediaBoxes].map((box) => box.slice(1).map((points) => Math.round((Number(points) * 25.4) / 72)))
}

/** Stubs the native print dialog. Printing stays pending until `resolvePrintDialog` is called. */
export const stubPrintDialog = (app) =>
  app.evaluate(({ app }) => {
    app.on('web-contents-created', (_, contents) => {
      contents.print = (_options, callback) => (globalThis.printCallback = callback)
    })
  })

export const waitForPrintDialog = (app) =>
  expect
    .poll(() => app.evaluate(() => globalThis.printCallback !== undefined), { timeout: 20_000 })
    .toBe(true)

/** Completes the pending print job. An empty `failureReason` reports success. */
export async function resolvePrintDialog(app, failureReason = '') {
  await waitForPrintDialog(app)
  await app.evaluate((_, reason) => {
    globalThis.printCallback(reason === '', reason)
    globalThis.printCallback = undefined
  }, failureReason)
}
