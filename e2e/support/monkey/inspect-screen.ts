/**
 * Runs in the page. Describes the current screen and, for each of `samples`, selects a control and a point on
 * it. A control's weight falls with the number of times that it has been selected.
 */
export function inspectScreen(samples) {
  const getText = (selector) => document.querySelector(selector)?.textContent.trim()
  const dialog = [...document.querySelectorAll('dialog[open]')].at(-1)
  const headings = [...document.querySelectorAll('[role=tab][aria-selected=true]')]
  if (dialog) headings.push(dialog.querySelector('h2'))
  // Only a game's route is read from the hash, which ends with `<gameId>/<view>`.
  const gameRoute = /\w+\/(board|text)\b/.exec(location.hash)?.[0]
  const route = gameRoute ?? (document.querySelector('[data-game]') ? 'home' : 'dashboard')
  // The first matching selector distinguishes screens that have the same headings.
  const STATE_SELECTORS = {
    locked: 'main .gate .pad',
    'check code': '[data-check-code]',
    'practice result': '[data-score]',
    card: '.full-screen-card',
    contest: '.strip .ranking',
    'share code': '.strip',
    standings: '[data-rank]',
  }
  const state = Object.keys(STATE_SELECTORS).find((name) => document.querySelector(STATE_SELECTORS[name]))

  // Selecting a pupil reloads the page, so the counts are stored in `sessionStorage`.
  const selectionCounts = JSON.parse(sessionStorage.monkeySelectionCounts ?? '{}')
  const getControlName = (control) =>
    control.ariaLabel || (control.labels?.[0] ?? control).textContent.trim().slice(0, 30)
  const BOARD_SELECTOR = '[role=grid], canvas'
  const getWeight = (control) => {
    if (control.matches(BOARD_SELECTOR)) return 3
    const weight = 1 / Math.sqrt(1 + (selectionCounts[route + getControlName(control)] ?? 0))
    // These controls navigate away from the screen under test.
    return control.matches('.shell > header > button, [role=tab], [data-game]') ? weight / 4 : weight
  }
  const controls = [
    ...(dialog ?? document).querySelectorAll(
      `button, input, select, textarea, summary, [contenteditable], ${BOARD_SELECTOR}`,
    ),
  ].filter((control) => !control.disabled && control.checkVisibility())
  const weights = controls.map(getWeight)
  const totalWeight = weights.reduce((sum, weight) => sum + weight, 0)
  const targets = samples.map(({ weightFraction, xFraction, yFraction }, index) => {
    let remainingWeight = weightFraction * totalWeight
    const control =
      controls.find((_, controlIndex) => (remainingWeight -= weights[controlIndex]) < 0) ?? document.body
    const name = getControlName(control)
    selectionCounts[route + name] = (selectionCounts[route + name] ?? 0) + 1
    if (index === 0) control.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' })
    const { x, y, width, height } = control.getBoundingClientRect()
    const acceptsText = control.matches('textarea, [contenteditable]') || control.type === 'text'
    return { name, acceptsText, x: x + width * xFraction, y: y + height * yFraction }
  })
  sessionStorage.monkeySelectionCounts = JSON.stringify(selectionCounts)

  return {
    route: state ? `${route} (${state})` : route,
    headings: headings.map((heading) => heading.textContent.trim()),
    code: getText('[data-code]'),
    players: getText('[data-testid=who]:has(.lucide-users-round), [data-testid=who].primary'),
    hasPinPad: (dialog ?? document).querySelector('.pad') !== null,
    targets,
  }
}

/** Runs in the page. Resolves after `IDLE_MS` without a DOM mutation, or after `TIMEOUT_MS` during autoplay. */
export function waitForStableDom() {
  const IDLE_MS = 100
  const TIMEOUT_MS = 1000
  const deadline = performance.now() + TIMEOUT_MS
  return new Promise((resolve) => {
    let hasMutated = false
    const observer = new MutationObserver(() => (hasMutated = true))
    observer.observe(document, { subtree: true, childList: true, attributes: true })
    const timerId = setInterval(() => {
      const isLoading = hasMutated || !document.querySelector('header')
      hasMutated = false
      if (isLoading && performance.now() < deadline) return
      observer.disconnect()
      clearInterval(timerId)
      resolve(undefined)
    }, IDLE_MS)
  })
}
