import { wrap, type Endpoint, type Remote } from 'comlink'

/** A running worker. The renderer and the CLI each create it with their own API. */
export interface Thread {
  readonly endpoint: Endpoint
  /** Rejects if the worker crashes, and never resolves. */
  readonly failure: Promise<never>
  stop(): void
}

export class CanceledError extends Error {}

/** A proxy for a worker that starts on first use, and restarts after a cancellation or a crash. */
export class WorkerClient<Api> {
  private connection?: { thread: Thread; api: Remote<Api> }
  private readonly pendingRejectors = new Set<(reason: unknown) => void>()

  constructor(private readonly startThread: () => Thread) {}

  /** Rejects with `CanceledError` if `cancel` is called before `job` finishes. Aborting `signal` calls it. */
  async run<Pending>(job: (api: Remote<Api>) => Pending, signal?: AbortSignal): Promise<Awaited<Pending>> {
    if (signal?.aborted) throw new CanceledError()
    // Comlink retains a pending call while `api` is reachable, so the callbacks must not close over `api`.
    const pending = job((this.connection ??= this.startWorker()).api)
    return new Promise<Awaited<Pending>>((resolve, reject) => {
      const onAbort = () => this.cancel()
      this.pendingRejectors.add(reject)
      signal?.addEventListener('abort', onAbort)
      Promise.resolve(pending)
        .then(resolve, reject)
        .finally(() => {
          this.pendingRejectors.delete(reject)
          signal?.removeEventListener('abort', onAbort)
        })
    })
  }

  /** Terminates the worker immediately, freeing its memory, and rejects pending jobs with `reason`. */
  cancel(reason: unknown = new CanceledError()): void {
    this.connection?.thread.stop()
    this.connection = undefined
    for (const reject of this.pendingRejectors) reject(reason)
    this.pendingRejectors.clear()
  }

  private startWorker() {
    const thread = this.startThread()
    thread.failure.catch((error: unknown) => {
      if (this.connection?.thread === thread) this.cancel(error)
    })
    return { thread, api: wrap<Api>(thread.endpoint) }
  }
}
