import type { WorksheetTemplate } from '@/renderer/session/worksheet-template'
import BattleshipAnswer from './BattleshipAnswer.vue'
import BattleshipQuestion from './BattleshipQuestion.vue'

export default {
  question: BattleshipQuestion,
  answer: BattleshipAnswer,
  answerGrid: { rowCount: 3, columnCount: 2 },
  startWorker: () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
} satisfies WorksheetTemplate
