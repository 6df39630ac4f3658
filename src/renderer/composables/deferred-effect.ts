import { effect, onScopeDispose, shallowRef, type Ref } from 'vue'

/**
 * Runs `callback` at the time chosen by `defer`, and again after its reactive dependencies change, with
 * changes batched into one run. Returns a function that schedules a run.
 */
export function useDeferredEffect(callback: () => void, defer: (task: () => void) => unknown): () => void {
  let state: 'idle' | 'waiting' | 'stopped' = 'idle'
  let hasStarted = false
  const runEffect = effect(() => hasStarted && callback(), { scheduler: scheduleEffect })

  function scheduleEffect() {
    if (state !== 'idle') return
    state = 'waiting'
    defer(() => {
      if (state === 'stopped') return
      state = 'idle'
      hasStarted = true
      runEffect()
    })
  }

  scheduleEffect()
  onScopeDispose(() => (state = 'stopped'))
  return scheduleEffect
}

export const scheduleBeforePaint = (task: () => void) => requestAnimationFrame(task)

export const scheduleAfterPaint = (task: () => void) => requestAnimationFrame(() => setTimeout(task))

/** Returns a ref that follows `source` after each paint, for details that must not delay a move's frame. */
export function useAfterPaint<Value>(source: () => Value): Readonly<Ref<Value>> {
  const value = shallowRef(source())
  useDeferredEffect(() => (value.value = source()), scheduleAfterPaint)
  return value
}
