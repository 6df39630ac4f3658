import { expose } from 'comlink'
import { parseWordList } from '@/games/word/teacher/parse-word-list'

const api = { parseWordList }

export type ListWorker = typeof api

expose(api)
