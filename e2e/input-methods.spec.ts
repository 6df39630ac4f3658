import { getShipCells, SHIP_LENGTHS } from '../src/games/battleship/fleet'
import { getButton, expect, test } from './support/app'
import { getOpponentBoard } from './support/battleship'
import { touchDriver, keyboardDriver } from './support/input-drivers'
import { getCellsByState } from './support/mines'
import { getSolutionSteps, formatSteps } from './support/numbers'
import { readEntry, waitForSave } from './support/storage'
import { findBestAnswer, toTurkishUpperCase } from './support/word'

const OPERATOR_LABELS = { '+': 'Topla', '-': 'Çıkar', '*': 'Çarp', '/': 'Böl' }

const GAME_SCENARIOS = {
  async mines({ page, driver, pressButtons, fillSettings }) {
    await fillSettings({ Satır: '3', Sütun: '4' })
    await pressButtons('Oyunu başlat')
    await expect(page.getByRole('gridcell')).toHaveCount(12)
    const resultHeading = page.getByRole('heading', { name: /Kazandın|Mayına bastın/ })
    while (!(await resultHeading.isVisible()))
      await driver.activateCell(getCellsByState(page, 'kapalı').first())
    await pressButtons('Yeni oyun')
    await expect(getCellsByState(page, 'kapalı')).toHaveCount(12)
  },

  async battleship({ page, directory, driver, pressButtons }) {
    await pressButtons('Rastgele', 'Savaşı başlat')
    await waitForSave(directory, 'battleship', (save) => expect(save.battle).toBeDefined())
    const fleet = readEntry(directory, 'battleship').battle.deal.fleets[1]
    for (const cell of fleet.flatMap((placement, shipIndex) =>
      getShipCells(placement, SHIP_LENGTHS[shipIndex]),
    ))
      await driver.activateCell(getOpponentBoard(page).getByRole('gridcell').nth(cell))
    await expect(page.getByRole('heading', { name: 'Kazandın' })).toBeVisible()
  },

  async gold({ page, driver, pressButtons, fillSettings }) {
    await fillSettings({ 'Satır sayısı': '5', 'Sütun sayısı': '5' })
    await driver.selectOption(page.getByLabel('A oyuncusunun stratejisi'), 'Sen')
    await pressButtons('Oyunu başlat')
    const turnPrompt = page.getByText('Sıra sende')
    const resultsTable = page.getByRole('table', { name: 'Sonuçlar' })
    await expect(turnPrompt).toBeVisible()
    while (await turnPrompt.isVisible()) {
      const turn = await page.getByRole('slider').getAttribute('max')
      // The gold on the player's own cell can be selected only if there is no other gold.
      const otherGoldCells = page.getByRole('gridcell', { name: /^(?!.*A oyuncusu(,|$)).*\d altın/ })
      const candidateCells =
        (await otherGoldCells.count()) > 0 ? otherGoldCells : page.getByRole('gridcell', { name: /\d altın/ })
      const goldCell = candidateCells.first()
      await driver.activateCell(goldCell)
      await driver.activateCell(goldCell)
      await expect(page.locator(`[type=range][max="${turn}"]`)).toHaveCount(0)
      await expect(turnPrompt.or(resultsTable)).toBeVisible({ timeout: 30_000 })
    }
    await expect(resultsTable).toContainText('Sen')
  },

  async word({ page, driver, pressButtons, fillSettings }) {
    await fillSettings({ 'Tur sayısı': '1' })
    await pressButtons('Oyunu başlat', 'Ünsüz', 'Ünlü', 'Ünsüz', 'Ünlü', 'Ünsüz', 'Ünlü', 'Ünsüz')
    const { word, jokerAt, score } = await findBestAnswer(page)
    for (const [index, letter] of [...toTurkishUpperCase(word)].entries()) {
      if (index === jokerAt) await pressButtons('Joker', letter)
      else await driver.activateControl(getButton(page, `${letter} harfi`).first())
    }
    await pressButtons('Kabul')
    await pressButtons('Sonucu gör')
    await expect(page.getByRole('heading', { name: `Toplam: ${score} puan` })).toBeVisible()
  },

  async numbers({ page, driver, pressButtons, fillSettings }) {
    await fillSettings({ 'Tur sayısı': '1' })
    await pressButtons('Oyunu başlat')
    const getTile = (number, pressed) =>
      page.getByRole('button', { name: String(number), exact: true, pressed })
    for (const [left, operator, right] of await getSolutionSteps(page)) {
      if ((await getTile(left, true).count()) === 0)
        await driver.activateControl(getTile(left, false).first())
      await pressButtons(OPERATOR_LABELS[operator])
      await driver.activateControl(getTile(right, false).first())
    }
    await pressButtons('Sonucu gör')
    await expect(page.getByRole('heading', { name: 'Toplam: 100 puan' })).toBeVisible()
  },

  async quiz({ page, driver, pressButtons, fillSettings }) {
    await fillSettings({ 'Tur sayısı': '2' })
    await driver.activateControl(page.getByRole('radio', { name: '2 takım' }))
    await driver.typeText(page.getByLabel('1. takımın adı'), 'Işık')
    await driver.typeText(page.getByLabel('2. takımın adı'), 'İz 7')
    await pressButtons('Oyunu başlat', 'Turu başlat', 'Yanıtlara geç', 'Pas')
    await pressButtons('Pas', 'Yanıtları aç', 'Sonraki tur', 'Turu başlat', 'Yanıtlara geç')
    const answer = formatSteps(await getSolutionSteps(page))
    if (driver === touchDriver)
      for (const key of answer)
        await driver.activateControl(getButton(page.getByRole('group', { name: 'Ekran klavyesi' }), key))
    else await driver.typeText(page.getByLabel('Sıradaki'), answer)
    await pressButtons('Kilitle', 'Pas', 'Yanıtları aç', 'Puan tablosunu gör')
    await expect(page.getByRole('region', { name: 'Puan tablosu' })).toHaveText(/Kazanan: (Işık|İz 7).*100/)
  },
}

for (const [inputMethod, driver] of Object.entries({ touch: touchDriver, keyboard: keyboardDriver })) {
  for (const [gameId, runScenario] of Object.entries(GAME_SCENARIOS)) {
    test(`plays ${gameId} to the end using only ${inputMethod} input`, async ({ page, directory }) => {
      async function pressButtons(...names) {
        for (const name of names) await driver.activateControl(getButton(page, name))
      }
      async function fillSettings(fields) {
        await pressButtons('Ayarlar')
        for (const [name, text] of Object.entries(fields))
          await driver.typeText(page.getByRole('textbox', { name, exact: true }), text)
      }
      await page.emulateMedia({ reducedMotion: 'reduce' })
      if (driver === touchDriver) await pressButtons('Akıllı tahta')
      await driver.activateControl(page.locator(`[data-game="${gameId}"]`))
      await runScenario({ page, directory, driver, pressButtons, fillSettings })
    })
  }
}
