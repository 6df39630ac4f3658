import { toRaw } from 'vue'
import { NO_CHOICES } from '@/games/gold/choices'
import type { GameRequest } from '@/games/gold/jobs/simulation'
import { useJob } from '@/renderer/composables/job'
import { createGoldWorkerClient } from './worker-client'

/** Simulates games in a worker, one at a time. A failed or canceled simulation resolves to `undefined`. */
export function useSimulator() {
  const workerClient = createGoldWorkerClient()
  const { isRunning, errorMessage, runJob, cancelJob } = useJob()

  const playGame = (request: GameRequest, previousChoices = NO_CHOICES) =>
    runJob((signal) => workerClient.run((worker) => worker.playGame(request, previousChoices), signal))

  function loadSave(data: unknown) {
    cancelJob()
    return workerClient.run((worker) => worker.loadSave(toRaw(data))).catch(() => undefined)
  }

  return { isRunning, errorMessage, playGame, loadSave, cancelJob }
}
