import * as z from 'zod/mini'
import { toCellIndex, isInBounds, toCoordinates, toRows } from '@/core/grid'
import { Random } from '@/core/random'
import { getCellSymbol } from '@/games/battleship/board-text'
import { findBestCells } from '@/games/battleship/expert/shot'
import { BOARD } from '@/games/battleship/fleet'
import { computeHeatMap } from '@/games/battleship/heat-map'
import type { TargetView, CellMark } from '@/games/battleship/fleet-board'
import type { Messages } from '@/locales'
import { serveJsonLines } from '../json-lines'
import { UsageError } from '../usage-error'

const requestSchema = z.object({
  rows: z.array(z.string()),
  sunk: z.optional(z.array(z.tuple([z.int(), z.int()]))),
  shotOnly: z.optional(z.boolean()),
})

type SolveRequest = z.infer<typeof requestSchema>
type SolverMessages = Messages['battleshipSolver']

const MARKS_BY_SYMBOL = new Map(
  (['unknown', 'hit', 'miss'] as const).map((mark) => [getCellSymbol(mark, false), mark]),
)

function parseTargetView(messages: SolverMessages, { rows, sunk }: SolveRequest): TargetView {
  if (rows.length !== BOARD.rowCount) throw new UsageError(messages.wrongRowCount(rows.length))
  const marks = rows.flatMap((text, row) => {
    if (text.length !== BOARD.columnCount) throw new UsageError(messages.wrongRowLength(row, text.length))
    return [...text].map((symbol): CellMark => {
      const mark = MARKS_BY_SYMBOL.get(symbol)
      if (!mark) throw new UsageError(messages.unknownSymbol(row, symbol))
      return mark
    })
  })
  for (const coordinates of sunk ?? []) {
    if (!isInBounds(BOARD, coordinates)) throw new UsageError(messages.sunkOffBoard(...coordinates))
    const cell = toCellIndex(BOARD, coordinates)
    if (marks[cell] === 'unknown' || marks[cell] === 'miss')
      throw new UsageError(messages.sunkNotHit(...coordinates))
    marks[cell] = 'sunk'
  }
  return { announcesSunk: sunk !== undefined, getMark: (cell) => marks[cell] }
}

function solveRequest(messages: SolverMessages, request: SolveRequest, random: Random) {
  const view = parseTargetView(messages, request)
  const cells = findBestCells(view)
  const map = cells && !request.shotOnly ? computeHeatMap(view) : null
  if (!cells || map?.layoutCount === 0) {
    throw new UsageError(view.announcesSunk ? messages.impossibleAnnounced : messages.impossible)
  }
  const shot = cells.length > 0 ? toCoordinates(BOARD, random.pickItem(cells)) : null
  return map
    ? { layouts: map.layoutCount, p: toRows(BOARD, (cell) => map.probabilities[cell]), shot }
    : { shot }
}

export const runSolveCommand = (t: Messages, seed: number): Promise<void> =>
  serveJsonLines(t, requestSchema, (request) => solveRequest(t.battleshipSolver, request, new Random(seed)))
