import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { CanceledError } from './worker-client'
import { createLocalThreadFactory } from './testing/local-thread'
import { WorkerPool } from './worker-pool'

const startThread = createLocalThreadFactory({
  wait: (ms) => (ms < 0 ? Promise.reject(new Error('negative')) : sleep(ms, ms)),
})
const runBatch = (api, ms) => api.wait(ms)

test('delivers results in batch order, regardless of completion order', async () => {
  const batches = [30, 1, 15, 2, 0, 9, 3, 1]
  const results = []
  await new WorkerPool(startThread, 3).run({
    batches,
    runBatch,
    onBatchResult: (ms) => void results.push(ms),
  })
  expect(results).toEqual(batches)
})

test('iterates infinite batches lazily, and delivers no result after an abort', async () => {
  const pool = new WorkerPool(startThread, 2)
  const controller = new AbortController()
  let readCount = 0
  let resultCount = 0
  function* generateBatches() {
    for (; ; readCount++) yield 0
  }
  const pendingRun = pool.run(
    {
      batches: generateBatches(),
      runBatch,
      onBatchResult: () => (++resultCount === 5 ? controller.abort() : undefined),
    },
    controller.signal,
  )
  await expect(pendingRun).rejects.toBeInstanceOf(CanceledError)
  expect(resultCount).toBe(5)
  expect(readCount).toBeLessThan(10)
})

test('rejects with the error of a failed batch', async () => {
  const pendingRun = new WorkerPool(startThread, 2).run({
    batches: [5, -1, 5],
    runBatch,
    onBatchResult: () => {},
  })
  await expect(pendingRun).rejects.toThrow('negative')
})
