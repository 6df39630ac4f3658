import { explainTurn, type TargetExplanation } from './candidates'
import { recordGame, type InitialState } from './record'
import { PLAYER_LABELS, type Settings } from './settings'
import { Timeline } from './timeline'

export interface FirstTurn extends TargetExplanation {
  /** Hidden gold cells revealed before the target was chosen. `steppedOn` holds those revealed by moving. */
  readonly revealed: number[]
  readonly steppedOn: number[]
  readonly to: number
}

export interface GoldQuestion {
  readonly settings: Settings
  /** Gold values by cell index. Hidden gold is negative. */
  readonly cellValues: Int32Array
  readonly turns: FirstTurn[]
}

/** Simulates the first round. Returns `undefined` if the game ends before every player has had a turn. */
export function createGoldQuestion(initialState: InitialState): GoldQuestion | undefined {
  const timeline = new Timeline(recordGame(initialState))
  if (timeline.length < PLAYER_LABELS.length) return undefined
  const turns = PLAYER_LABELS.map((_, playerIndex) => {
    const reveals = [...timeline.getRevealedCells(playerIndex + 1)]
    return {
      ...explainTurn(timeline, playerIndex + 1),
      revealed: reveals.filter((encodedCell) => encodedCell >= 0),
      steppedOn: reveals.filter((encodedCell) => encodedCell < 0).map((encodedCell) => ~encodedCell),
      to: timeline.getTurn(playerIndex + 1).to,
    }
  })
  return { settings: timeline.record.settings, cellValues: timeline.record.cellValues, turns }
}

/** Returns whether player D skipped its most profitable gold because an opponent would reach it first. */
export const hasLostRace = ({ turns }: GoldQuestion): boolean =>
  turns[3].candidates[0].fasterOpponent !== undefined

/** Returns whether player C targeted gold that it had just revealed. */
export const hasRevealedTarget = ({ turns: [, , { revealed, choice }] }: GoldQuestion): boolean =>
  revealed.includes(choice.cell)

/** Returns whether a player passed over nearer gold. Only then does the profit calculation matter. */
export const hasSkippedNearerGold = ({ turns }: GoldQuestion): boolean =>
  turns.some(({ choice, candidates }) => candidates.some(({ distance }) => distance < choice.distance))
