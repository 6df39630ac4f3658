import type { WorksheetTemplate } from '@/renderer/session/worksheet-template'
import MinesAnswer from './MinesAnswer.vue'
import MinesQuestion from './MinesQuestion.vue'

export default {
  question: MinesQuestion,
  answer: MinesAnswer,
  answerGrid: { rowCount: 3, columnCount: 2 },
  startWorker: () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
} satisfies WorksheetTemplate
