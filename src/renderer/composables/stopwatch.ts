import { useIntervalFn } from '@vueuse/core'
import { readonly, ref, watch } from 'vue'

const DISPLAY_INTERVAL_MS = 250

/** Measures time. `displayedMs` updates periodically; `getElapsedMs()` is exact. */
export function useStopwatch() {
  let accumulatedMs = 0
  let startTime: number | undefined
  const isRunning = ref(false)
  const displayedMs = ref(0)

  const getElapsedMs = () =>
    Math.round(accumulatedMs + (startTime === undefined ? 0 : performance.now() - startTime))
  const ticker = useIntervalFn(() => (displayedMs.value = getElapsedMs()), DISPLAY_INTERVAL_MS, {
    immediate: false,
  })

  function setElapsedMs(ms: number) {
    displayedMs.value = accumulatedMs = ms
    startTime = isRunning.value ? performance.now() : undefined
    if (isRunning.value) ticker.resume()
    else ticker.pause()
  }

  /** Runs the stopwatch whenever `shouldRun()` is true. */
  function runWhile(shouldRun: () => boolean) {
    watch(
      shouldRun,
      (nextIsRunning) => {
        isRunning.value = nextIsRunning
        setElapsedMs(getElapsedMs())
      },
      { flush: 'sync', immediate: true },
    )
  }

  return { isRunning: readonly(isRunning), displayedMs, getElapsedMs, setElapsedMs, runWhile }
}
