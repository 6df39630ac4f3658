import AxeBuilder from '@axe-core/playwright'
import { getButton, expect, test } from './support/app'
import { SCREEN_SCENARIOS } from './support/screens'

/** Uses legacy mode, because Electron cannot open the blank page in which axe otherwise finishes a run. */
const createAxeBuilder = (page) =>
  new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] })

const formatViolations = ({ violations }) =>
  violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} ${target}: ${failureSummary}`),
  )

/** Returns the controls under 44 px. A switch is measured by its label. Board cells are not checked. */
const findSmallTargets = (page) =>
  page.locator('button, input, select, summary, a[href]').evaluateAll((controls) =>
    controls
      .map((control) => control.closest('label') ?? control)
      .filter(({ offsetWidth, offsetHeight }) => offsetWidth > 0 && Math.min(offsetWidth, offsetHeight) < 44)
      .map(
        (control) => `${control.offsetWidth} × ${control.offsetHeight}: ${control.outerHTML.slice(0, 120)}`,
      ),
  )

async function runSmartBoardScenario(page, visitScreen) {
  await getButton(page, 'Akıllı tahta').click()
  await SCREEN_SCENARIOS.contest(page, visitScreen)
}

for (const [scenarioName, runScenario] of Object.entries({
  ...SCREEN_SCENARIOS,
  'smart board': runSmartBoardScenario,
})) {
  test(`${scenarioName}: has no axe violations in either theme and no target under 44 px`, async ({
    app,
    page,
    directory,
  }) => {
    test.slow()
    await page.emulateMedia({ colorScheme: 'light', reducedMotion: 'reduce' })
    const violations = []
    let screenCount = 0
    async function visitScreen(screenName) {
      screenCount++
      const lightViolations = formatViolations(await createAxeBuilder(page).analyze())
      await page.emulateMedia({ colorScheme: 'dark' })
      // The themes differ only in color, so only the color rules run again.
      const darkViolations = formatViolations(
        await createAxeBuilder(page).withTags('cat.color').disableRules('color-contrast-enhanced').analyze(),
      )
      await page.emulateMedia({ colorScheme: 'light' })
      violations.push(
        ...[...lightViolations, ...darkViolations, ...(await findSmallTargets(page))].map(
          (violation) => `${screenName}: ${violation}`,
        ),
      )
    }
    await runScenario(page, visitScreen, { app, directory })
    expect(screenCount).toBeGreaterThan(0)
    expect(violations).toEqual([])
  })
}
