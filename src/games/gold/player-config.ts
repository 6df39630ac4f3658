import { MASTER_STRATEGY } from './master'
import { PLAYER_LABELS } from './settings'
import { STANDARD_STRATEGIES, type Strategy } from './strategies'

/** Costs depend on the player index; revealing hidden gold is a property of strategy C. */
export const BUILT_IN_STRATEGIES = {
  A: STANDARD_STRATEGIES[0],
  B: STANDARD_STRATEGIES[1],
  C: STANDARD_STRATEGIES[2],
  D: STANDARD_STRATEGIES[3],
  E: MASTER_STRATEGY,
} satisfies Record<string, Strategy>

export type BuiltInLetter = keyof typeof BUILT_IN_STRATEGIES
export const BUILT_IN_LETTERS = Object.keys(BUILT_IN_STRATEGIES) as BuiltInLetter[]

export type PlayerConfig =
  | { readonly kind: 'built-in'; readonly letter: BuiltInLetter }
  | { readonly kind: 'script'; readonly name: string; readonly source: string }
  | { readonly kind: 'human' }

/** One configuration per player, A to D. */
export type PlayerConfigs = readonly PlayerConfig[]

export const createBuiltInConfig = (letter: BuiltInLetter): PlayerConfig => ({ kind: 'built-in', letter })

export const DEFAULT_PLAYER_CONFIGS: PlayerConfigs = PLAYER_LABELS.map(createBuiltInConfig)

const CRITERIA_BY_LETTER: Partial<Record<string, SelectionCriterion>> = {
  A: 'nearest',
  B: 'profitable',
  C: 'profitable',
  D: 'winnable',
}

/** The criterion by which a player selects targets. Used to explain its choices. */
export type SelectionCriterion = 'nearest' | 'profitable' | 'winnable' | 'planned' | 'script' | 'human'

export const getSelectionCriterion = (playerConfig: PlayerConfig): SelectionCriterion =>
  playerConfig.kind === 'built-in'
    ? (CRITERIA_BY_LETTER[playerConfig.letter] ?? 'planned')
    : playerConfig.kind

/** Returns whether the game rules determine all of the player's choices, as for strategies A to D. */
export const isRuleBasedPlayer = (playerConfig: PlayerConfig): boolean =>
  playerConfig.kind === 'built-in' && playerConfig.letter in CRITERIA_BY_LETTER

export interface PlayerConfigMessages {
  strategies: Record<BuiltInLetter, string>
  human: string
  humanStrategy: string
  scriptStrategy(name: string): string
}

/** Returns the built-in strategy's letter, the script's name, or the label of a human player. */
export function getStrategyName(messages: PlayerConfigMessages, playerConfig: PlayerConfig): string {
  if (playerConfig.kind === 'human') return messages.human
  return playerConfig.kind === 'script' ? playerConfig.name : playerConfig.letter
}

/** Returns a one-sentence description of the player's strategy. */
export function describeStrategy(messages: PlayerConfigMessages, playerConfig: PlayerConfig): string {
  if (playerConfig.kind === 'human') return messages.humanStrategy
  return playerConfig.kind === 'script'
    ? messages.scriptStrategy(playerConfig.name)
    : messages.strategies[playerConfig.letter]
}
