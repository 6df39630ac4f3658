import { getNeighborIndices, toRows } from '@/core/grid'
import type { GameEngine } from '@/core/move-history'
import { ok, err, type Result } from '@/core/result'
import type { InitialState } from './initial-state'
import { CLOSED, type Position } from './position'

export const MOVE_KINDS = ['open', 'chord', 'flag', 'question', 'unmark'] as const

export interface Move {
  readonly kind: (typeof MOVE_KINDS)[number]
  readonly cell: number
}

export type MoveError =
  | 'game-over'
  | 'not-the-start'
  | 'outside'
  | 'already-open'
  | 'flagged'
  | 'not-open'
  | 'flag-count'
  | 'nothing-to-open'

export type Mark = 'flag' | 'question'

export class MineSweeper implements GameEngine<Move, readonly number[], MoveError> {
  readonly position: Position
  readonly marks = new Map<number, Mark>()
  status: 'playing' | 'won' | 'lost' = 'playing'
  /** The cell of the mine that ended the game. */
  explodedCell?: number
  openCount = 0
  flagCount = 0

  private readonly numbers: Int8Array
  private readonly mineMask: Uint8Array

  constructor(private readonly initialState: InitialState) {
    const { rowCount, columnCount, mines } = initialState
    this.numbers = new Int8Array(rowCount * columnCount).fill(CLOSED)
    this.mineMask = new Uint8Array(rowCount * columnCount)
    for (const cell of mines) this.mineMask[cell] = 1
    this.position = { rowCount, columnCount, mineCount: mines.length, numbers: this.numbers }
  }

  /** The assignment's mine map: `*` for a mine, `-` for a safe cell. */
  get mineMap(): string[][] {
    return toRows(this.initialState, (cell) => (this.mineMask[cell] ? '*' : '-'))
  }

  /** The assignment's player map: `-` for a closed cell, otherwise its adjacent mine count. */
  get playerMap(): string[][] {
    return toRows(this.initialState, (cell) =>
      this.numbers[cell] === CLOSED ? '-' : String(this.numbers[cell]),
    )
  }

  get remainingSafeCount(): number {
    return this.numbers.length - this.position.mineCount - this.openCount
  }

  get requiredStartCell(): number | undefined {
    return this.openCount === 0 ? this.initialState.start : undefined
  }

  get mines(): number[] {
    const { mines, spares: relocationCells } = this.initialState
    return mines.concat(relocationCells).filter((cell) => this.mineMask[cell])
  }

  hasMine(cell: number): boolean {
    return this.mineMask[cell] === 1
  }

  copy(): MineSweeper {
    const { status, explodedCell, openCount, flagCount } = this
    const clone = Object.assign(new MineSweeper(this.initialState), {
      status,
      explodedCell,
      openCount,
      flagCount,
    })
    clone.numbers.set(this.numbers)
    clone.mineMask.set(this.mineMask)
    for (const [cell, mark] of this.marks) clone.marks.set(cell, mark)
    return clone
  }

  /** Applies a move and returns the cells that it opened. */
  applyMove({ kind, cell }: Move): Result<readonly number[], MoveError> {
    if (this.status !== 'playing') return err('game-over')
    if (this.numbers[cell] === undefined) return err('outside')
    if (kind === 'chord') return this.applyChord(cell)
    if (this.numbers[cell] !== CLOSED) return err('already-open')
    if (kind !== 'open') {
      this.setMark(cell, kind === 'unmark' ? undefined : kind)
      return ok([])
    }
    if (this.isFlagged(cell)) return err('flagged')
    if (cell !== (this.requiredStartCell ?? cell)) return err('not-the-start')
    if (this.openCount === 0) this.relocateMines(cell)
    return ok(this.openCells([cell]))
  }

  private isFlagged(cell: number): boolean {
    return this.marks.get(cell) === 'flag'
  }

  private setMark(cell: number, mark: Mark | undefined): void {
    this.flagCount += Number(mark === 'flag') - Number(this.isFlagged(cell))
    if (mark) this.marks.set(cell, mark)
    else this.marks.delete(cell)
  }

  private relocateMines(firstCell: number): void {
    const { rules, spares: relocationCells } = this.initialState
    if (relocationCells.length === 0) return
    const neighborhood = [firstCell, ...getNeighborIndices(this.initialState, firstCell)]
    const cellsToClear =
      rules === 'classic' && neighborhood.length <= this.remainingSafeCount ? neighborhood : [firstCell]
    const destinationCells = relocationCells.filter((cell) => !cellsToClear.includes(cell))
    const minesToRelocate = cellsToClear
      .filter((cell) => this.mineMask[cell])
      .slice(0, destinationCells.length)
    minesToRelocate.forEach((cell, index) => {
      this.mineMask[cell] = 0
      this.mineMask[destinationCells[index]] = 1
    })
  }

  private applyChord(cell: number): Result<readonly number[], MoveError> {
    if (this.numbers[cell] === CLOSED) return err('not-open')
    const closedNeighbors = getNeighborIndices(this.initialState, cell).filter(
      (neighbor) => this.numbers[neighbor] === CLOSED,
    )
    const unflaggedNeighbors = closedNeighbors.filter((neighbor) => !this.isFlagged(neighbor))
    if (unflaggedNeighbors.length === 0) return err('nothing-to-open')
    if (closedNeighbors.length - unflaggedNeighbors.length !== this.numbers[cell]) return err('flag-count')
    return ok(this.openCells(unflaggedNeighbors))
  }

  private openCells(cells: number[]): number[] {
    this.explodedCell = cells.find((cell) => this.mineMask[cell])
    if (this.explodedCell !== undefined) {
      this.status = 'lost'
      return []
    }
    const openedCells = [...cells]
    // A cell is marked open when it is enqueued, so that no cell is enqueued twice.
    for (const cell of cells) this.numbers[cell] = 0
    for (let queueIndex = 0; queueIndex < openedCells.length; queueIndex++)
      this.revealCell(openedCells[queueIndex], openedCells)
    this.openCount += openedCells.length
    if (this.remainingSafeCount === 0) this.status = 'won'
    return openedCells
  }

  /**
   * Sets the adjacent mine count of `cell` and, for a 0 under classic rules, adds its closed neighbors to
   * `queue`. Allocates no neighbor array, because one move can open 250,000 cells.
   */
  private revealCell(cell: number, queue: number[]): void {
    const { numbers, mineMask } = this
    const { columnCount, rules } = this.initialState
    const column = cell % columnCount
    const leftOffset = column > 0 ? -1 : 0
    const rightOffset = column < columnCount - 1 ? 1 : 0
    const topCell = cell >= columnCount ? cell - columnCount : cell
    const bottomCell = cell + columnCount < numbers.length ? cell + columnCount : cell
    let adjacentMineCount = 0
    for (let centerCell = topCell; centerCell <= bottomCell; centerCell += columnCount)
      adjacentMineCount +=
        (leftOffset && mineMask[centerCell - 1]) +
        mineMask[centerCell] +
        (rightOffset && mineMask[centerCell + 1])
    numbers[cell] = adjacentMineCount
    if (this.marks.size > 0) this.setMark(cell, undefined)
    if (adjacentMineCount > 0 || rules !== 'classic') return
    for (let centerCell = topCell; centerCell <= bottomCell; centerCell += columnCount) {
      // `CLOSED` is the only negative value, so one bitwise OR detects three open cells.
      if ((numbers[centerCell + leftOffset] | numbers[centerCell] | numbers[centerCell + rightOffset]) >= 0)
        continue
      for (let neighbor = centerCell + leftOffset; neighbor <= centerCell + rightOffset; neighbor++) {
        if (numbers[neighbor] !== CLOSED) continue
        numbers[neighbor] = 0
        queue.push(neighbor)
      }
    }
  }
}
