import { expect, test } from 'vitest'
import { useJob } from './job'

const waitForAbort = (signal) =>
  new Promise((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)))

const getState = (job) => [job.isRunning.value, job.progress.value, job.errorMessage.value]

test('a job that replaces another keeps running after the canceled job rejects', async () => {
  const job = useJob()
  const startJob = (total) =>
    job.runJob((signal, reportProgress) => {
      reportProgress(1, total)
      return waitForAbort(signal)
    })
  const firstRun = startJob(10)
  const secondRun = startJob(20)
  expect(await firstRun).toBeUndefined()
  expect(getState(job)).toEqual([true, { done: 1, total: 20 }, undefined])
  job.cancelJob()
  expect(await secondRun).toBeUndefined()
  expect(getState(job)).toEqual([false, undefined, undefined])
})

test('the progress and value of a canceled task that ignores its signal are discarded', async () => {
  const job = useJob()
  const run = job.runJob(async (_, reportProgress) => {
    await Promise.resolve()
    reportProgress(1, 2)
    return 'late'
  })
  job.cancelJob()
  expect(await run).toBeUndefined()
  expect(getState(job)).toEqual([false, undefined, undefined])
})

test('errorMessage holds the failure until the next job starts', async () => {
  const job = useJob()
  expect(await job.runJob(() => Promise.reject(new Error('no memory')))).toBeUndefined()
  expect(getState(job)).toEqual([false, undefined, 'Error: no memory'])
  expect(await job.runJob(async () => 7)).toBe(7)
  expect(getState(job)).toEqual([false, undefined, undefined])
})
