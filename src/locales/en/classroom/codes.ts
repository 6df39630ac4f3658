import type { codes as turkish } from '../../tr/classroom/codes'
import { formatCount } from '../plural'

export const codes: typeof turkish = {
  section: 'Code',
  code: 'Game code',
  open: 'Open the code',
  opening: 'Getting ready…',
  errors: {
    empty: 'Type the code from the board.',
    typo: 'This code has a typo. Compare it with the board.',
    newer: 'This code was made with a newer version of the app.',
    'generation-failed': 'This code’s game could not be set up. Ask your teacher for a new code.',
  },
  invalidCharacter: (character) => `Codes never contain “${character}”. Compare it with the board.`,
  nameDialog: {
    title: 'Who is entering the contest?',
    label: 'Your full name',
    missing: 'Type your name to enter the contest.',
    confirm: 'Enter the contest',
  },

  game: 'Game',
  contest: 'Contest',
  contestDetail: 'No hints, undo or solution. Only the first attempt counts.',
  pupilPlays: 'The pupil plays A',
  alwaysPlayerA: 'In a contest the pupil plays A.',
  alwaysNoGuess: 'A contest’s field never needs a guess.',
  generate: 'Make the code',
  another: 'Another code',
  change: 'Change the settings',
  generationFailed: 'No game could be set up with these settings. Change the size or the other settings.',
  typeAtHome: 'Type this code in the box on the home screen.',

  practice: 'Practice',
  practiceDetail: 'You have entered this contest before. This attempt is not ranked.',
  startPractice: 'Practise',
  earlierCheckCode: (playerNames) => `Check code of the first attempt (${playerNames})`,
  begin: 'Begin',
  stop: 'End the contest',
  stopDetail: 'Your result so far will stand, and you cannot carry on.',
  stopNow: 'End it now',
  result: 'Result',
  checkCode: 'Check code',
  tellTeacher: 'Tell your teacher your name and this code.',
  showAnswers: 'Teacher: show the answers',
  backToGame: 'Review the game',
  ranking: {
    mines: 'Whoever opens the most safe squares wins. A tie goes to the shorter time.',
    battleship: 'Whoever scores the most hits wins. A tie goes to fewer shots.',
    gold: 'Whoever ends with the most gold wins. A tie goes to more gold collected. An unfinished game counts as 0.',
    word: 'The highest total wins. Equal totals share a rank.',
    numbers: 'The highest total wins. A tie goes to fewer steps.',
  },
  score: (game, { points, cost }) =>
    ({
      mines: [formatCount(points, 'square'), formatCount(cost, 'second')],
      battleship: [formatCount(points, 'hit'), formatCount(cost, 'shot')],
      gold: [`${points} gold in hand`, `${cost} not collected`],
      word: [formatCount(points, 'point')],
      numbers: [formatCount(points, 'point'), formatCount(cost, 'step')],
    })[game],
}
