import { PRELUDE } from '../scripts/prelude'
import type { ScriptEvent } from '../scripts/script'
import { createScriptStrategy } from '../scripts/script-strategy'
import { PLAYER_LABELS } from '../settings'
import type { Strategy } from '../strategies'
import { Sandbox } from '@/scripting/sandbox'

/** A thread plays one game at a time, so one sandbox per player index is reused for every script. */
let sandboxes: Promise<Sandbox[]> | undefined

export async function createSandboxedStrategy(
  source: string,
  onScriptEvent?: (event: ScriptEvent) => void,
): Promise<Strategy> {
  sandboxes ??= Promise.all(PLAYER_LABELS.map(() => Sandbox.create(PRELUDE)))
  return createScriptStrategy(source, await sandboxes, onScriptEvent)
}
