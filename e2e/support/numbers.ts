import { formatStep } from '../../src/games/numbers/arithmetic'
import { solvePuzzle } from '../../src/games/numbers/solver'
import { expect } from './app'

export const getNumberTiles = (page) => page.getByRole('group', { name: 'Sayılar' }).getByRole('button')

/** Returns the solver's steps for the displayed numbers and target. */
export async function getSolutionSteps(page) {
  await expect(getNumberTiles(page)).toHaveCount(6)
  const numbers = (await getNumberTiles(page).allInnerTexts()).map(Number)
  return solvePuzzle({ numbers, target: Number(await page.locator('[data-target]').innerText()) }).steps
}

export const formatSteps = (steps) => steps.map(formatStep).join(';').replaceAll(' ', '')

export async function typeSteps(page, steps) {
  for (const [left, operator, right] of steps) await page.keyboard.type(`${left}${operator}${right}\n`)
}
