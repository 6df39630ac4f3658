import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import nodeEndpoint from 'comlink/dist/esm/node-adapter'
import type { Thread } from '@/workers/worker-client'
import { WorkerPool } from '@/workers/worker-pool'
import type { CliWorkerApi } from './worker'

function startThread(): Thread {
  const worker = new Worker(join(__dirname, 'worker.js'))
  return {
    endpoint: nodeEndpoint(worker),
    failure: new Promise((_, reject) => worker.on('error', reject)),
    stop: () => void worker.terminate(),
  }
}

export const createWorkerPool = (threadCount = availableParallelism()) =>
  new WorkerPool<CliWorkerApi>(startThread, threadCount)
