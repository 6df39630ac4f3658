import type { Remote } from 'comlink'
import { CanceledError, WorkerClient, type Thread } from './worker-client'

/** With a second batch queued, a worker is never idle while its previous result is processed. */
const BATCHES_PER_WORKER = 2

export interface PoolJob<Api, Batch, BatchResult> {
  /** Iterated only as workers become available, so a generator keeps memory use constant. */
  readonly batches: Iterable<Batch>
  runBatch(api: Remote<Api>, batch: Batch): Promise<BatchResult>
  /** Receives results one at a time in the order of `batches`, not of completion. Report progress here. */
  onBatchResult(result: BatchResult, batch: Batch): void | Promise<void>
}

/** Distributes a job over several workers, which exist only while the job runs. */
export class WorkerPool<Api> {
  constructor(
    private readonly startThread: () => Thread,
    private readonly workerCount: number,
  ) {}

  /** Rejects with `CanceledError` if `signal` is aborted before the job finishes. */
  async run<Batch, BatchResult>(
    { batches, runBatch, onBatchResult }: PoolJob<Api, Batch, BatchResult>,
    signal?: AbortSignal,
  ): Promise<void> {
    const workers = Array.from({ length: this.workerCount }, () => ({
      client: new WorkerClient<Api>(this.startThread),
      pendingCount: 0,
    }))
    const pendingBatches: { batch: Batch; result: Promise<BatchResult> }[] = []

    function startBatch(batch: Batch): void {
      const worker = workers.reduce((leastBusy, other) =>
        other.pendingCount < leastBusy.pendingCount ? other : leastBusy,
      )
      worker.pendingCount++
      const result = worker.client
        .run((api) => runBatch(api, batch), signal)
        .finally(() => worker.pendingCount--)
      // Avoid an unhandled rejection: `processOldestBatch` rethrows the error when it reaches this batch.
      result.catch(() => {})
      pendingBatches.push({ batch, result })
    }

    async function processOldestBatch(): Promise<void> {
      const [{ batch, result }] = pendingBatches.splice(0, 1)
      const batchResult = await result
      if (!signal?.aborted) await onBatchResult(batchResult, batch)
      if (signal?.aborted) throw new CanceledError()
    }

    try {
      for (const batch of batches) {
        startBatch(batch)
        if (pendingBatches.length >= this.workerCount * BATCHES_PER_WORKER) await processOldestBatch()
      }
      while (pendingBatches.length > 0) await processOldestBatch()
    } finally {
      for (const { client } of workers) client.cancel()
    }
  }
}
