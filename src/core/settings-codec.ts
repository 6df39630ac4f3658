import type { IntegerRange } from './integer'

/** The content of a share code. The same values generate the same game on every machine. */
export interface SeededGameConfig<Settings = unknown> {
  readonly settings: Settings
  readonly seed: number
  readonly contest: boolean
}

/** Encodes a game's settings as integers. Released codes depend on every entry, so lists are append-only. */
export interface SettingsCodec<Settings = unknown> {
  /** The range of each integer. At most 32 entries. */
  readonly ranges: readonly IntegerRange[]
  /** At most 15 entries. Presets get short codes; others are encoded as differences from the first. */
  readonly presets: readonly (readonly number[])[]
  toNumbers(settings: Settings): number[]
  /** Returns `undefined` if `numbers` are each in range but together are not valid settings. */
  fromNumbers(numbers: readonly number[]): Settings | undefined
}

/** A score that ranks every game the same way: by `points` descending, then by `cost` ascending. */
export interface Score {
  readonly points: number
  readonly cost: number
}
