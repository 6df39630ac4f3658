import { expose } from 'comlink'
import { battleshipJobs } from '@/games/battleship/jobs'

expose(battleshipJobs)
