import { useEventListener, useMutationObserver } from '@vueuse/core'

const BOARD_SELECTOR = '[role=grid][tabindex="0"], [role=gridcell][tabindex="0"]'

/** When the focused control is removed or disabled, moves focus to its nearest focusable ancestor. */
export function useFocusRecovery(): void {
  let focusableAncestors: HTMLElement[] = []

  useEventListener('focusin', (event) => {
    focusableAncestors = event
      .composedPath()
      .slice(1)
      .filter((node): node is HTMLElement => node instanceof HTMLElement && node.matches('[tabindex]'))
  })

  function recoverFocus() {
    if (!document.activeElement?.matches('body, :disabled')) return
    const region =
      focusableAncestors.find(({ isConnected }) => isConnected) ??
      document.querySelector<HTMLElement>('dialog[open] [role=group]') ??
      document.querySelector('main')
    ;(region?.querySelector<HTMLElement>(BOARD_SELECTOR) ?? region)?.focus({ preventScroll: true })
  }

  // Deferred by a frame, so that a screen that sets focus itself takes precedence.
  useMutationObserver(document.body, () => requestAnimationFrame(recoverFocus), {
    subtree: true,
    childList: true,
    attributeFilter: ['disabled'],
  })
}
