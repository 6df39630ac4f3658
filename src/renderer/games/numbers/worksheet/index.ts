import type { WorksheetTemplate } from '@/renderer/session/worksheet-template'
import NumbersAnswer from './NumbersAnswer.vue'
import NumbersQuestion from './NumbersQuestion.vue'

export default {
  question: NumbersQuestion,
  answer: NumbersAnswer,
  answerGrid: { rowCount: 5, columnCount: 1 },
  startWorker: () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
} satisfies WorksheetTemplate
