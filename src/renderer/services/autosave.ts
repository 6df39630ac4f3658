import { watch, type WatchSource } from 'vue'
import { saveEntry } from './persistence'

/** Limits autosaving of a very large game to about a tenth of the main thread's time. */
const AUTOSAVE_THROTTLE_FACTOR = 10

/** Saves `getData()` under `key` after each change of `source`. Returns a function that schedules a save. */
export function startAutosave(key: string, source: WatchSource, getData: () => unknown): () => void {
  let timerId: number | undefined
  let nextSaveTime = 0

  function saveNow() {
    clearTimeout(timerId)
    timerId = undefined
    const startTime = performance.now()
    void saveEntry(key, getData())
    nextSaveTime = startTime + (performance.now() - startTime) * AUTOSAVE_THROTTLE_FACTOR
  }

  const scheduleSave = () => void (timerId ??= window.setTimeout(saveNow, nextSaveTime - performance.now()))
  watch(source, scheduleSave, { flush: 'sync' })
  window.addEventListener('beforeunload', () => timerId !== undefined && saveNow())
  return scheduleSave
}
