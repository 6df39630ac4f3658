import type { battleshipJobs } from '@/games/battleship/jobs'
import { CanceledError } from '@/workers/worker-client'
import { showToast } from '@/renderer/services/toasts'
import { createWorkerClient } from '@/renderer/services/workers'

export const createBattleshipWorkerClient = () =>
  createWorkerClient<typeof battleshipJobs>(
    () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  )

export function reportUnlessCanceled(error: unknown): void {
  if (error instanceof CanceledError) return
  console.error(error)
  showToast('battleship-job', { getMessage: (t) => t.battleship.analysis.failed, isError: true })
}
