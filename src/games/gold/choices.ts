import { NO_CELL } from './board'
import { getPlayerCell } from './player'
import { FORFEIT, isLegalTarget, type Strategy } from './strategies'

/**
 * For each player, its targets (or `FORFEIT`) in order. Empty for strategies A to D, which the rules
 * determine.
 */
export type Choices = readonly (readonly number[])[]

export const NO_CHOICES: Choices = [[], [], [], []]

/** Thrown if the stored choices are not valid for this game. */
export class InvalidChoiceError extends Error {}

/**
 * Returns a strategy that replays `storedChoices`, then delegates to `liveStrategy`, and appends every choice
 * to `recordedChoices`. If `shouldRestoreState` is true, `liveStrategy` is also called for the stored
 * choices, so that its internal state covers the whole game.
 */
export function createReplayStrategy(
  storedChoices: readonly number[],
  liveStrategy: Strategy,
  recordedChoices: number[],
  shouldRestoreState: boolean,
): Strategy {
  return {
    revealsHiddenGold: liveStrategy.revealsHiddenGold,
    chooseTarget(view, player) {
      const storedChoice = storedChoices.at(recordedChoices.length)
      if (storedChoice !== undefined && shouldRestoreState) liveStrategy.chooseTarget(view, player)
      const choice = storedChoice ?? liveStrategy.chooseTarget(view, player)
      const cell = choice === NO_CELL ? getPlayerCell(view.settings, player) : choice
      if (cell !== FORFEIT && !isLegalTarget(view, player, cell)) throw new InvalidChoiceError()
      recordedChoices.push(cell)
      return cell
    },
  }
}
