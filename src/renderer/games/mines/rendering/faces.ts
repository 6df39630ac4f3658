import type { MineSweeper } from '@/games/mines/mine-sweeper'
import { CLOSED } from '@/games/mines/position'

/** The content of a cell: its adjacent mine count if it is open, or a named state. */
type CellContent = number | 'closed' | 'start' | 'flag' | 'question' | 'mine' | 'exploded' | 'wrongFlag'

/** What is drawn in a cell: its content, or a closed cell's mine probability as an integer percentage. */
export type CellFace = CellContent | `${number}%`

/** Rounds to 1–99%, unless `probability` is exactly 0 or 1. */
export const toProbabilityFace = (probability: number): CellFace =>
  `${probability === 0 || probability === 1 ? probability * 100 : Math.min(99, Math.max(1, Math.round(probability * 100)))}%`

export function getCellContent(engine: MineSweeper, cell: number): CellContent {
  const number = engine.position.numbers[cell]
  if (number !== CLOSED) return number
  const mark = engine.marks.get(cell)
  if (engine.status === 'playing') return mark ?? (cell === engine.requiredStartCell ? 'start' : 'closed')
  if (!engine.hasMine(cell)) return mark === 'flag' ? 'wrongFlag' : 'closed'
  if (cell === engine.explodedCell) return 'exploded'
  return mark === 'flag' || engine.status === 'won' ? 'flag' : 'mine'
}
