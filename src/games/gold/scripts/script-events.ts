import { FIELD_OFFSETS, FIELDS_PER_TURN, type GameRecord } from '../record'
import type { ScriptEvent } from './script'

export type TimedScriptEvent = ScriptEvent & { readonly turn: number }

/**
 * Adds `turn` to each event. A player moves once in each turn that it survives, so `moveCount` determines it.
 */
export function assignEventTurns(
  { turnData }: GameRecord,
  scriptEvents: readonly ScriptEvent[],
): TimedScriptEvent[] {
  if (scriptEvents.length === 0) return []
  const turnsByPlayer: number[][] = [[], [], [], []]
  for (let entryOffset = 0; entryOffset < turnData.length; entryOffset += FIELDS_PER_TURN) {
    turnsByPlayer[turnData[entryOffset + FIELD_OFFSETS.playerIndex]].push(entryOffset / FIELDS_PER_TURN + 1)
  }
  return scriptEvents.map((scriptEvent) => ({
    ...scriptEvent,
    turn: turnsByPlayer[scriptEvent.playerIndex][scriptEvent.moveCount],
  }))
}
