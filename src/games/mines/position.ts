import type { BoardConfig } from './initial-state'

export const CLOSED = -1

/** The information visible to a player. Excludes flags, because they may be incorrect. */
export interface Position extends BoardConfig {
  /** For each cell, its adjacent mine count, or `CLOSED`. */
  readonly numbers: Readonly<Int8Array>
}
