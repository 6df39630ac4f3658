import type { gold as turkish } from '../../tr/games/gold'
import { goldLab } from './gold-lab'
import { goldLog } from './gold-log'
import { goldAnalysis } from './gold-analysis'
import { goldUi } from './gold-ui'
import { formatCount } from '../plural'

export const gold: typeof turkish = {
  title: 'Gold Collection',
  tagline: 'Four strategies compete. Which one wins?',
  ...goldLog,
  ...goldUi,
  lab: goldLab,
  ...goldAnalysis,
  boardError: (error) => {
    if (error.kind === 'size') {
      const { rowCount, columnCount, min, max } = error
      return `The board has ${formatCount(rowCount, 'row')} and ${formatCount(columnCount, 'column')}. Both must be from ${min} to ${max}.`
    }
    if (error.kind === 'too-large')
      return `The text is too large for a board, which has at most ${error.max} rows and columns.`
    if (error.kind === 'total-too-large') return `The gold on a board may add up to ${error.max} at most.`
    const row = `Row ${error.row}${error.line === error.row ? '' : ` (line ${error.line} of the file)`}`
    if (error.kind === 'ragged') {
      return `${row} has ${formatCount(error.actual, 'square')}, but the first row has ${error.expected}. All rows must be equally long.`
    }
    const reason = {
      'invalid-cell': 'is not a square. Write - or 0 for nothing, 15 for gold, G-15 for hidden gold.',
      value: `is out of range. A piece of gold is worth 1 to ${error.max}.`,
      corner: 'is in a corner. The players start there, so corners hold no gold.',
      player: 'cannot stand here. A starts top left, B top right, C bottom left and D bottom right.',
    }[error.kind]
    return `${row}, column ${error.column}: "${error.text}" ${reason}`
  },
  logsWritten: (directory) => `The players’ logs are in: ${directory}`,
  cli: {
    solve: 'play the board of each JSON line to its end',
    board: 'read the board from this file',
    logDir: 'the folder for the four logs (default: ./GameLog)',
    json: 'print the result as JSON',
    option: (label, defaultValue) => `${label} (default: ${defaultValue})`,
    fourCosts: 'Give one number for everyone, or four with commas for A, B, C and D.',
    players: (letters) => `the strategy in each of the four seats: ${letters} or a .js file`,
    fourPlayers: 'Give four strategies with commas, for seats A, B, C and D.',
    unknownPlayer: (name, letters) => `Unknown strategy: "${name}". Give one of ${letters}, or a .js file.`,
    boardDecides: (flag) => `${flag} is ignored: the file decides the board.`,
    unknownSetting: (key) => `Unknown setting: ${key}`,
  },

  scoreLabels: {
    rankingRule:
      'Whoever ends with the most gold wins. A tie goes to more gold collected. An unfinished game counts as 0.',
    metrics: { points: 'Gold in hand', cost: 'Gold not collected' },
    formatScore: (points, cost) => [`${points} gold in hand`, `${cost} not collected`],
  },
  worksheet: {
    levels: { easy: 'Profit', medium: 'A race', hard: 'Hidden gold' },
    steps: ({ stepsPerMove }) => [
      'Which gold does each player choose on its first turn? They play A, B, C, D. Write squares as (X, Y).',
      `A player chooses a target, then makes one move: up to ${stepsPerMove} squares, across first and then up or down. If it reaches its target, it takes that gold off the board.`,
      `Distance = squares across + squares up or down. Moves = distance ÷ ${stepsPerMove}, rounded up.`,
      'Profit = value − moves × move cost − target cost. It can be negative.',
      'A tie goes to the nearer gold, then to the lower Y, then to the lower X.',
    ],
    hidden: 'Dashed gold is hidden: nobody can choose it until C reveals it or someone walks over it.',
    columns: ['Player', 'Which gold does it choose?', 'Move cost', 'Target cost', 'Chosen square', 'Profit'],
    rules: ({ reveals }, hasHiddenGold) => [
      'The nearest.',
      'The most profitable.',
      hasHiddenGold
        ? `Reveals the ${reveals} nearest hidden pieces, then chooses the most profitable gold.`
        : 'The most profitable.',
      'The most profitable, leaving out a rival’s target if that rival is now fewer moves from it.',
    ],
    answerKeyColumns: ['Square', 'Distance', 'Moves', 'Profit'],
    revealed: (cells) => `Reveals ${cells} before choosing.`,
    revealedOnPath: (cells) => `Reveals ${cells} on the way.`,
    collects: 'Takes the gold in this move.',
    stops: (cell) => `Walks as far as ${cell}.`,
  },
}
