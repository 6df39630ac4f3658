import { createWorkerClient } from '@/renderer/services/workers'
import type { GoldWorker } from './worker'

export const startGoldWorker = () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })

export const createGoldWorkerClient = () => createWorkerClient<GoldWorker>(startGoldWorker)
