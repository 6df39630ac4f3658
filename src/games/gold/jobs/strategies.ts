import type { Board } from '../board'
import { Game } from '../game'
import type { FinishedGame } from '../experiments/stats-accumulator'
import { BUILT_IN_STRATEGIES, type PlayerConfigs } from '../player-config'
import { InputRequiredError } from '../record'
import type { ScriptError, ScriptEvent } from '../scripts/script'
import type { Settings } from '../settings'
import type { Strategy } from '../strategies'

/** A human's choices are replayed from stored choices, so a call to this strategy means input is required. */
const HUMAN_STRATEGY: Strategy = {
  revealsHiddenGold: false,
  chooseTarget(_view, { playerIndex }) {
    throw new InputRequiredError(playerIndex)
  },
}

/** Creates a strategy for each of `playerConfigs`. `onScriptEvent` receives script output and forfeits. */
export async function createStrategies(
  playerConfigs: PlayerConfigs,
  onScriptEvent?: (event: ScriptEvent) => void,
): Promise<Strategy[]> {
  const strategies = []
  for (const playerConfig of playerConfigs) {
    if (playerConfig.kind === 'script') {
      const { createSandboxedStrategy } = await import('./sandboxed-strategy')
      strategies.push(await createSandboxedStrategy(playerConfig.source, onScriptEvent))
    } else
      strategies.push(
        playerConfig.kind === 'human' ? HUMAN_STRATEGY : BUILT_IN_STRATEGIES[playerConfig.letter],
      )
  }
  return strategies
}

/** Plays one game of a batch. Strategies are recreated, so that no script state carries over. */
export async function playUnrecordedGame(
  board: Board,
  settings: Settings,
  playerConfigs: PlayerConfigs,
): Promise<FinishedGame> {
  const scriptErrors: ScriptError[] = []
  const strategies = await createStrategies(playerConfigs, (event) => {
    if (event.kind === 'forfeited') scriptErrors[event.playerIndex] = event.error
  })
  return { result: new Game(board, settings, { strategies }).playToEnd(), scriptErrors }
}
