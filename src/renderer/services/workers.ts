import { WorkerClient, type Thread } from '@/workers/worker-client'
import { WorkerPool } from '@/workers/worker-pool'

function wrapWorker(worker: Worker): Thread {
  return {
    endpoint: worker,
    failure: new Promise((_, reject) => {
      worker.addEventListener('error', ({ message }) => reject(new Error(message)))
    }),
    stop: () => worker.terminate(),
  }
}

export const createWorkerClient = <Api>(startWorker: () => Worker) =>
  new WorkerClient<Api>(() => wrapWorker(startWorker()))

/** Creates a pool with one worker per logical core, up to `maxWorkerCount`. */
export const createWorkerPool = <Api>(startWorker: () => Worker, maxWorkerCount = Infinity) =>
  new WorkerPool<Api>(
    () => wrapWorker(startWorker()),
    Math.min(navigator.hardwareConcurrency, maxWorkerCount),
  )
