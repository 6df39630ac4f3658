import type { Remote } from 'comlink'
import { createWorkerClient } from '@/renderer/services/workers'
import type { MinesWorker } from './worker'

export const createMinesWorkerClient = () =>
  createWorkerClient<MinesWorker>(
    () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  )

/** Runs an infrequent `job` in a new worker, and terminates the worker afterwards. */
export function runInTemporaryWorker<JobResult>(job: (worker: Remote<MinesWorker>) => JobResult) {
  const workerClient = createMinesWorkerClient()
  return workerClient.run(job).finally(() => workerClient.cancel())
}
