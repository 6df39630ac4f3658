import { expect, test } from 'vitest'
import { TournamentStandings } from './tournament'

test('breaks ties in points by fewer forfeits, and excludes the gold of forfeited games', () => {
  const standings = new TournamentStandings(
    ['forfeiter', 'poor', 'second', 'winner'].map((name) => ({ kind: 'script', name })),
  )
  const scriptError = { kind: 'endless' }
  const addMatch = (gameIndex, balances, scriptErrors) => {
    const players = balances.map((gold, playerIndex) => ({
      gold,
      collected: 0,
      forfeited: playerIndex in scriptErrors,
    }))
    standings.addMatch({ gameIndex, entrantIndices: [0, 1, 2, 3], result: { players }, scriptErrors })
  }
  addMatch(0, [40, 10, 50, 60], [])
  addMatch(1, [900, 10, 50, 60], [scriptError])
  expect(standings.getRankedRows()).toMatchObject([
    { entrant: { name: 'winner' }, points: 6, wins: 2 },
    { entrant: { name: 'second' }, points: 4, wins: 0 },
    { entrant: { name: 'poor' }, points: 1, meanGold: 10 },
    {
      entrant: { name: 'forfeiter' },
      points: 1,
      meanGold: 20,
      firstForfeit: { index: 1, fault: scriptError },
    },
  ])
})
