import { expect, test } from 'vitest'
import { replaySave } from '@/core/game-definition'
import { MoveHistory } from '@/core/move-history'
import { generateMatch, DEFAULT_SETTINGS } from './initial-state'
import { QuizMatch } from './match'
import { quizGame } from './definition'

const wordQuestion = { kind: 'word', rack: 'kalemiz' }
const numbersQuestion = { kind: 'numbers', numbers: [3, 7, 8, 2, 5, 50], target: 353 }
const createWordMove = (team, text, isKnown = true) => ({
  type: 'answer',
  team,
  answer: { kind: 'word', word: text, known: isKnown },
})
const createStepsMove = (team, ...operations) => ({
  type: 'answer',
  team,
  answer: {
    kind: 'numbers',
    joins: operations.map(([first, operator, second]) => ({ first, operator, second })),
  },
})
const getScores = (match) => match.gradedAnswers.at(-1).map(({ score }) => score)

function applyMoves(match, ...moves) {
  for (const move of moves)
    expect(match.applyMove(typeof move === 'string' ? { type: move } : move).ok).toBe(true)
  return match
}
const createAnsweringMatch = (teamCount, ...questions) =>
  applyMoves(new QuizMatch({ teamCount, questions }), 'start', 'stop')

test('rounds alternate, and the teams do not affect the generated questions', () => {
  const { questions } = generateMatch({ ...DEFAULT_SETTINGS, roundCount: 3 }, 2024)
  expect(generateMatch({ ...DEFAULT_SETTINGS, roundCount: 3, teams: ['Ada'] }, 2024).questions).toEqual(
    questions,
  )
  expect(JSON.stringify(questions)).toMatchInlineSnapshot(
    `"[{"kind":"word","rack":"kroalka"},{"kind":"numbers","numbers":[4,1,9,7,3,25],"target":115},{"kind":"word","rack":"çiltaag"}]"`,
  )
})

test('teams answer after the clock stops, and answers stay hidden until all have answered', () => {
  const match = applyMoves(new QuizMatch({ teamCount: 2, questions: [wordQuestion] }), 'start')
  expect(match.applyMove(createWordMove(0, 'kalem')).ok).toBe(false)
  applyMoves(match, 'stop', createWordMove(0, 'kale'), createWordMove(0, 'kalem'))
  expect(match.applyMove({ type: 'reveal' }).ok).toBe(false)
  applyMoves(match, createWordMove(1, 'kalemiş'))
  expect(match).toMatchObject({
    gradedAnswers: [],
    soloAnswer: undefined,
    standings: [{ score: 0 }, { score: 0 }],
  })
  expect(getScores(applyMoves(match, 'reveal'))).toEqual([50, 65])
  expect(match.applyMove(createWordMove(0, 'kalemiz')).ok).toBe(false)
})

test('rejects an answer that cannot be formed from the tiles', () => {
  const getErrorKind = (question, move) => createAnsweringMatch(2, question).applyMove(move).error.kind
  expect(getErrorKind(wordQuestion, createWordMove(0, 'kitap'))).toBe('missing-tiles')
  expect(getErrorKind(wordQuestion, createWordMove(0, 'wax'))).toBe('not-letters')
  expect(getErrorKind(wordQuestion, createWordMove(2, 'kale'))).toBe('out-of-turn')
  expect(getErrorKind(wordQuestion, createStepsMove(0))).toBe('wrong-kind')
  expect(getErrorKind(numbersQuestion, createStepsMove(0, [5, '*', 1], [5, '+', 0]))).toBe('bad-steps')
})

test('accepting a word applies to every team that entered it, and can be reverted', () => {
  const match = applyMoves(
    createAnsweringMatch(3, wordQuestion),
    createWordMove(0, 'zelka', false),
    createWordMove(1, 'zelka', false),
    createWordMove(2, 'z'),
    'reveal',
  )
  const applyOverride = (text, accepted) =>
    getScores(applyMoves(match, { type: 'rule', word: text, accepted }))
  expect(applyOverride('z', true)).toEqual([0, 0, 0])
  expect(applyOverride('zelka', true)).toEqual([50, 50, 0])
  expect(applyOverride('zelka', false)).toEqual([0, 0, 0])
})

test('numbers answers are scored from their steps, and equal totals share a rank', () => {
  const nearTargetStep = [5, '*', 1]
  const match = createAnsweringMatch(4, numbersQuestion)
  applyMoves(
    match,
    createStepsMove(0, nearTargetStep),
    createStepsMove(1, nearTargetStep, [1, '+', 0]),
    createStepsMove(2, nearTargetStep),
    createStepsMove(3),
    'reveal',
    'next',
  )
  expect(match.phase).toBe('finished')
  expect(match.standings.map(Object.values)).toEqual([
    [1, 100, 1],
    [0, 70, 2],
    [2, 70, 2],
    [3, 0, 4],
  ])
})

test('a solo player is graded on the current answer when the clock stops', () => {
  const match = applyMoves(
    new QuizMatch({ teamCount: 1, questions: [wordQuestion, numbersQuestion] }),
    'start',
    createWordMove(0, 'kale'),
    'stop',
  )
  expect(getScores(match)).toEqual([40])
  expect(applyMoves(match, 'next', 'start', 'stop').gradedAnswers[1]).toEqual([{ kind: 'pass', score: 0 }])
})

test('a save preserves unrevealed answers, and is rejected if it violates the rules', () => {
  const game = quizGame.generateGame(DEFAULT_SETTINGS, 1)
  const history = new MoveHistory(game.initialState, quizGame.createEngine)
  applyMoves(history, 'start', 'stop', createWordMove(1, 'a'))
  const save = JSON.parse(JSON.stringify(quizGame.serializeSave({ ...game, moves: history.moves })))
  expect(replaySave(quizGame, save).history.engine).toMatchObject({
    phase: 'answering',
    hasAnswered: [false, true],
  })
  expect(replaySave(quizGame, { ...save, moves: [...save.moves, { type: 'reveal' }] })).toBeUndefined()
})

test('a word accepted by the teacher counts only in that round', () => {
  const match = applyMoves(
    createAnsweringMatch(2, wordQuestion, wordQuestion),
    createWordMove(0, 'zelka', false),
    createWordMove(1, 'kale'),
    'reveal',
  )
  applyMoves(match, { type: 'rule', word: 'zelka', accepted: true })
  expect(getScores(match)).toEqual([50, 40])
  applyMoves(
    match,
    'next',
    'start',
    'stop',
    createWordMove(0, 'zelka', false),
    createWordMove(1, 'kale'),
    'reveal',
  )
  expect(getScores(match)).toEqual([0, 40])
})
