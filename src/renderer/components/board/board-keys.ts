import { useEventListener } from '@vueuse/core'
import type { Ref } from 'vue'
import { yieldToMain } from '@/renderer/services/scheduler'

/**
 * Keyboard input for a board. Calls `onKey` for every key pressed without Ctrl, Alt or Meta. Returns a
 * function that refocuses `board`, so that Enter submits instead of activating the last used button.
 */
export function useBoardKeys(
  board: Readonly<Ref<HTMLElement | null>>,
  onKey: (event: KeyboardEvent) => void,
) {
  const focusBoard = () => board.value?.focus()
  // `focus()` forces a layout, so defer it until after the task that renders the screen.
  void yieldToMain().then(focusBoard)
  useEventListener('keydown', (event) => {
    if (!event.ctrlKey && !event.altKey && !event.metaKey) onKey(event)
  })
  return focusBoard
}
