import type { rounds as turkish } from '../../tr/games/rounds'

export const rounds: typeof turkish = {
  roundHeading: (roundNumber, roundCount) => `Round ${roundNumber} of ${roundCount}`,
  points: (score) => `${score} points`,
  total: (score) => `Total: ${score} points`,
  solutionRevealed: 'You looked at the solution: 0 points this round.',
  gameOver: 'Game over.',

  finished: 'Game over',
  score: 'Score',
  round: 'Round',
  solution: 'Solution',
  submit: 'Submit',
  nextRound: 'Next round',
  showResult: 'See the result',
  roundCount: 'Number of rounds',
  timeLimit: 'Time per round',
  seconds: (seconds) => (seconds === 0 ? 'No limit' : `${seconds} s`),
}
