import type { analysis as turkish } from '../../tr/games/battleship-analysis'

export const analysis: typeof turkish = {
  heatMap: 'Heat map',
  layouts: 'Possible layouts',
  legend: 'Each figure is the chance of a ship there (%). The highest are framed.',
  cellProbability: (probability) => `chance of a ship ${probability}`,
  shotProbability: (probability, bestProbability) => `Chance ${probability} · best ${bestProbability}`,
  failed: 'The calculation could not finish. Your game is safe; go to the home screen and try again.',
  review: {
    open: 'Review the game',
    title: 'Game review',
    progress: 'Shots reviewed',
    shooter: 'Whose shots?',
    shot: 'Shot',
    layoutsLeft: 'Possible layouts left',
    logScale: 'The axis is logarithmic: each step up is ten times as many.',
    probabilities: 'Each shot’s chance of a hit',
    selectedCell: 'Square chosen',
    bestCell: 'Best square',
    summary: (bestShotCount, shotCount) =>
      `${bestShotCount} of ${shotCount} shots went to the likeliest square.`,
  },
  compare: {
    title: 'Compare the levels',
    intro: 'In each game, every level sinks the same random fleet. The fewer shots, the better.',
    games: 'Games',
    start: 'Start',
    stop: 'Stop',
    progress: 'Games played',
    chart: 'How many shots each level needs',
    shots: 'Shots to sink the fleet',
    range: (min, max) => `fewest ${min}, most ${max}`,
    mean: (level) => `${level}: mean shots`,
  },
}
