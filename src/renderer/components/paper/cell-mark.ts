/** The content of one cell of a `PaperGrid`. */
export interface CellMark {
  readonly cell: number
  readonly shape?: 'mine' | 'block' | 'coin' | 'hidden-coin'
  readonly text?: string | number
}
