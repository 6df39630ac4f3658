import { CELLS } from '../fleet'
import type { TargetView } from '../fleet-board'
import { reduceProblem } from './reduced-problem'
import { countLayouts } from './sweep'

/**
 * Returns the exact number of legal layouts consistent with `view`, and each cell's ship probability (1 on a
 * hit). All are 0 if no layout is consistent. Early in a game this takes longer than a frame.
 */
export function computeHeatMap(view: TargetView): { layoutCount: number; probabilities: Float64Array } {
  const problem = reduceProblem(view)
  const { layoutCount, placementCounts } = countLayouts(problem)
  const layoutCountByCell = new Float64Array(CELLS.length)
  for (const { cells } of problem.fixedShips) for (const cell of cells) layoutCountByCell[cell] = layoutCount
  for (const { id, cells } of problem.candidates)
    for (const cell of cells) layoutCountByCell[cell] += placementCounts[id]
  return { layoutCount, probabilities: layoutCountByCell.map((count) => count && count / layoutCount) }
}
