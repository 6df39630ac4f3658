import { CLOSED, type Position } from '@/games/mines/position'
import type { CellMark } from '@/renderer/components/paper/cell-mark'

export const createClueMarks = ({ numbers }: Position): CellMark[] =>
  [...numbers].flatMap((text, cell) => (text === CLOSED ? [] : { cell, text }))
