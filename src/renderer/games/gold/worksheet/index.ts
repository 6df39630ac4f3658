import type { WorksheetTemplate } from '@/renderer/session/worksheet-template'
import GoldAnswer from './GoldAnswer.vue'
import GoldQuestion from './GoldQuestion.vue'

export default {
  question: GoldQuestion,
  answer: GoldAnswer,
  answerGrid: { rowCount: 2, columnCount: 1 },
  startWorker: () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
} satisfies WorksheetTemplate
