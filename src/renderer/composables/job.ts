import { computed, shallowRef } from 'vue'

type Task<Value> = (
  signal: AbortSignal,
  reportProgress: (done: number, total: number) => void,
) => Promise<Value>

/** Tracks one cancelable job at a time. Starting a job cancels the previous one. */
export function useJob() {
  const activeController = shallowRef<AbortController>()
  const progress = shallowRef<{ done: number; total: number }>()
  const errorMessage = shallowRef<string>()
  const isRunning = computed(() => activeController.value !== undefined)

  function cancelJob() {
    activeController.value?.abort()
    activeController.value = progress.value = undefined
  }

  /** Resolves to the value of `task`, or to `undefined` if it failed or was canceled. */
  async function runJob<Value>(task: Task<Value>): Promise<Value | undefined> {
    cancelJob()
    const { signal } = (activeController.value = new AbortController())
    errorMessage.value = undefined
    try {
      const value = await task(signal, (done, total) => {
        if (!signal.aborted) progress.value = { done, total }
      })
      return signal.aborted ? undefined : value
    } catch (error) {
      if (!signal.aborted) errorMessage.value = String(error)
      return undefined
    } finally {
      if (!signal.aborted) activeController.value = progress.value = undefined
    }
  }

  return { isRunning, errorMessage, progress, runJob, cancelJob }
}
