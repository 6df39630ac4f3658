import { err, type Result } from '@/core/result'
import type { SettingsCodec } from '@/core/settings-codec'
import {
  decodeShareCode,
  peekShareCode,
  type DecodedShareCode,
  type SettingsCodecs,
  type ShareCodeError,
} from './share-code'

export interface ShareCodeRegistration {
  /** Identifies the game in a share code: from 0 to 7, unique, and constant once released. */
  readonly gameIndex: number
  loadCodec(): Promise<SettingsCodec>
}

interface ShareableGame {
  readonly id: string
  readonly shareCode: ShareCodeRegistration
}

/** Returns a codec table that contains only the given game. */
export async function loadSettingsCodecs({ id, shareCode }: ShareableGame): Promise<SettingsCodecs> {
  return { [id]: { ...(await shareCode.loadCodec()), gameIndex: shareCode.gameIndex } }
}

/** Decodes `input`, loading the codec of only the game that it identifies. */
export async function resolveShareCode(
  games: readonly ShareableGame[],
  input: string,
): Promise<Result<DecodedShareCode, ShareCodeError>> {
  const header = peekShareCode(input)
  if (!header.ok) return header
  const game = games.find(({ shareCode }) => shareCode.gameIndex === header.value.gameIndex)
  return game ? decodeShareCode(await loadSettingsCodecs(game), input) : err({ kind: 'newer' })
}
