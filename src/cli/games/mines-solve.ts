import type { Command } from 'commander'
import * as z from 'zod/mini'
import { toCoordinates, toRows, type Coordinates } from '@/core/grid'
import { SIDE_LENGTH_RANGE } from '@/games/mines/initial-state'
import { CLOSED, type Position } from '@/games/mines/position'
import { computeMineProbabilities } from '@/games/mines/solver/probabilities'
import { selectBestCell } from '@/games/mines/solver/cell-selection'
import type { Messages } from '@/locales'
import { serveJsonLines } from '../json-lines'
import { UsageError } from '../usage-error'

const requestSchema = z.object({ rows: z.array(z.string()), mines: z.int() })

type SolverMessages = Messages['minesSolver']

function parsePosition(messages: SolverMessages, request: z.infer<typeof requestSchema>): Position {
  // Ignore whitespace, because the text game prints a space after every cell.
  const lines = request.rows.map((line) => line.replace(/\s/g, ''))
  const rowCount = lines.length
  const columnCount = lines[0]?.length ?? 0
  const { min, max } = SIDE_LENGTH_RANGE
  if (Math.min(rowCount, columnCount) < min || Math.max(rowCount, columnCount) > max) {
    throw new UsageError(messages.size(rowCount, columnCount, min, max))
  }
  const numbers = new Int8Array(rowCount * columnCount)
  let closedCount = 0
  for (const [row, line] of lines.entries()) {
    const invalidMatch = /[^0-8-]/u.exec(line)
    if (invalidMatch) throw new UsageError(messages.symbol(row, invalidMatch.index, invalidMatch[0]))
    if (line.length !== columnCount) throw new UsageError(messages.ragged(row, line.length, columnCount))
    for (let column = 0; column < columnCount; column++) {
      if (line[column] === '-') closedCount++
      numbers[row * columnCount + column] = line[column] === '-' ? CLOSED : Number(line[column])
    }
  }
  if (request.mines < 0 || request.mines > closedCount) throw new UsageError(messages.mineCount(closedCount))
  return { rowCount, columnCount, mineCount: request.mines, numbers }
}

function solvePosition(messages: SolverMessages, position: Position) {
  const result = computeMineProbabilities(position)
  if (!result.ok) throw new UsageError(messages.errors[result.error])
  const probabilities = result.value
  const safeCells: Coordinates[] = []
  for (let cell = 0; cell < probabilities.length; cell++) {
    if (probabilities[cell] === 0 && position.numbers[cell] === CLOSED)
      safeCells.push(toCoordinates(position, cell))
  }
  const bestCell = selectBestCell(position, probabilities)
  return {
    p: toRows(position, (cell) => probabilities[cell]),
    safe: safeCells,
    pick: bestCell < 0 ? null : toCoordinates(position, bestCell),
  }
}

export function addSolveCommand(minesCommand: Command, t: Messages): void {
  const messages = t.minesSolver
  minesCommand
    .command('solve')
    .description(messages.description)
    .action(() =>
      serveJsonLines(t, requestSchema, (request) =>
        solvePosition(messages, parsePosition(messages, request)),
      ),
    )
}
