import { expose } from 'comlink'
import { experimentJobs } from '@/games/gold/jobs/experiment'

expose(experimentJobs)
