import { parentPort } from 'node:worker_threads'
import { expose } from 'comlink'
import nodeEndpoint from 'comlink/dist/esm/node-adapter'
import { experimentJobs } from '@/games/gold/jobs/experiment'

const api = { ...experimentJobs }

export type CliWorkerApi = typeof api

if (parentPort) expose(api, nodeEndpoint(parentPort))
