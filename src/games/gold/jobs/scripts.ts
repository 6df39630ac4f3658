import { getRank } from '../player'
import { generateMatchSetup, type MatchResult, type Tournament } from '../scripts/tournament'
import { goldJobs, type GameRequest } from './simulation'
import { playUnrecordedGame } from './strategies'

export const scriptJobs = {
  /** Plays one game, and returns the result of the script at `playerIndex` without the game record. */
  async runTrial(request: GameRequest, playerIndex: number) {
    const { record, scriptEvents = [] } = await goldJobs.playGame(request)
    const { players } = record.result
    return { rank: getRank(players[playerIndex], players), gold: players[playerIndex].gold, scriptEvents }
  },

  async playMatches(tournament: Tournament, gameIndices: readonly number[]): Promise<MatchResult[]> {
    const matches = []
    for (const gameIndex of gameIndices) {
      const { board, entrantIndices } = generateMatchSetup(tournament, gameIndex)
      const playerConfigs = entrantIndices.map((index) => tournament.entrants[index])
      matches.push({
        gameIndex,
        entrantIndices,
        ...(await playUnrecordedGame(board, tournament.settings, playerConfigs)),
      })
    }
    return matches
  },
}
