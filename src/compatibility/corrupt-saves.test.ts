// A save file may have been edited or truncated. Any data that a parser accepts must be usable.
import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { computeProgressBuckets } from '@/classroom/results/progress'
import { rankResults } from '@/classroom/results/ranking'
import { parseResults } from '@/classroom/results/result-file'
import { SCORED_GAME_IDS } from '@/locales/game-messages'
import { getCheckCode, createGameResult, savedAttemptSchema } from '@/classroom/attempts/attempt'
import { replaySave } from '@/core/game-definition'
import { mutateJson } from '@/core/testing/mutation'
import { recordTranscript } from '@/core/testing/scripted-text-io'
import { createBattleshipTextGame } from '@/games/battleship/text-game'
import { battleshipGame, toBattleHistory } from '@/games/battleship/definition'
import { getGameParameters } from '@/games/gold/experiments/experiment'
import { savedExperimentSchema, savedTournamentSchema } from '@/games/gold/experiments/saved-results'
import { createSummaryRows } from '@/games/gold/experiments/tables'
import { generateLogChunks } from '@/games/gold/log'
import { userScriptsSchema, findUniqueName } from '@/games/gold/scripts/user-scripts'
import { generateMatchSetup } from '@/games/gold/scripts/tournament'
import { Timeline } from '@/games/gold/timeline'
import { getAdvice } from '@/games/mines/advice'
import { reviewGame } from '@/games/mines/review'
import { minesGame } from '@/games/mines/definition'
import { createNumbersTextGame } from '@/games/numbers/text-game'
import { numbersGame } from '@/games/numbers/definition'
import { wordGame } from '@/games/word/definition'
import { listsSchema, parseWord as parseOverrideWord, overridesSchema } from '@/games/word/teacher/overrides'
import { PackedWords } from '@/games/word/teacher/packed-words'
import { goldJobs } from '@/games/gold/jobs/simulation'
import { MESSAGES } from '@/locales'
import { quizGame } from '@/games/quiz/definition'

const { tr } = MESSAGES
const readFixture = (key) => JSON.parse(readFileSync(`e2e/fixtures/version-1/${key}.oyun`, 'utf8')).data
const expectNoMissingValues = (text) => expect(text).toMatch(/^(?!.*(undefined|NaN)).*\S/s)

/** Applies `moves` in order 30 times, like a user who tries every button, and expects the game to end. */
function playToEnd(engine, moves) {
  for (let round = 0; round < 30; round++) for (const move of moves) engine.applyMove(move)
  expect(engine.phase).toBe('finished')
}

const minesCase = {
  parseData: (data) => replaySave(minesGame, data),
  useParsed({ history }) {
    const { engine, initialState } = history
    if (engine.status === 'playing' && engine.openCount > 0) getAdvice(engine.position, engine.marks)
    for (const cell of [engine.requiredStartCell ?? 0, ...engine.position.numbers.keys()])
      for (const kind of ['unmark', 'open']) history.applyMove({ kind, cell })
    expect(engine.status).not.toBe('playing')
    expect(engine.mines).toHaveLength(initialState.mines.length)
    reviewGame(initialState, history.moves)
  },
}

const battleshipCase = {
  parseData: (data) => replaySave(battleshipGame, data),
  async useParsed({ settings, metadata: { partialFleet }, history }) {
    const transcript = await recordTranscript(
      createBattleshipTextGame(tr.battleship, settings, { partialFleet, history: toBattleHistory(history) }),
      [9, 9, 0, 9],
    )
    expectNoMissingValues(transcript)
    expect(transcript).toContain(tr.battleship.boardTitles[0])
  },
}

const SAVE_CASES = [
  ['mines', minesCase],
  ['mines-text', minesCase],
  ['mines-contest', minesCase],
  ['battleship', battleshipCase],
  ['battleship-text', battleshipCase],
  [
    'gold',
    {
      parseData: goldJobs.loadSave,
      useParsed({ record, turn }) {
        expect(new Timeline(record).getPlayersAfter(turn).every(({ gold }) => gold >= 0)).toBe(true)
        expectNoMissingValues(generateLogChunks(record, tr.gold).next().value.text)
      },
    },
  ],
  [
    'gold-lab',
    {
      parseData: (data) => savedExperimentSchema.safeParse(data).data?.report,
      useParsed({ experiment, findings: results }) {
        expectNoMissingValues(createSummaryRows(tr.gold, experiment, results).join())
        for (const { best } of results.points.flat())
          expect(Object.values(getGameParameters(experiment, best.index).settings)).not.toContain(undefined)
      },
    },
  ],
  [
    'gold-league',
    {
      parseData: (data) => savedTournamentSchema.safeParse(data).data,
      useParsed({ tournament, table }) {
        for (const { firstForfeit } of table)
          expect(new Set(generateMatchSetup(tournament, firstForfeit?.index ?? 0).entrantIndices).size).toBe(
            4,
          )
      },
    },
  ],
  [
    'word',
    {
      parseData: (data) => replaySave(wordGame, data)?.history,
      useParsed({ engine }) {
        playToEnd(engine, [{ type: 'draw', kind: 'vowel' }, { type: 'reveal' }, { type: 'next' }])
        expectNoMissingValues(`${engine.score} ${engine.rounds.map(({ rack }) => rack)}`)
      },
    },
  ],
  [
    'numbers',
    {
      parseData: (data) => replaySave(numbersGame, data),
      async useParsed(game) {
        expectNoMissingValues(
          await recordTranscript(createNumbersTextGame(tr.numbers, game, game.history), ['4 + 9']),
        )
        playToEnd(game.history.engine, [{ type: 'submit' }, { type: 'next' }])
      },
    },
  ],
  [
    'quiz',
    {
      parseData: (data) => replaySave(quizGame, data),
      useParsed({ settings, history: { engine } }) {
        const passes = settings.teams.map((_, team) => ({ type: 'answer', team, answer: { kind: 'pass' } }))
        playToEnd(engine, [...['reveal', 'next', 'start', 'stop'].map((type) => ({ type })), ...passes])
        expect(engine.standings.filter(({ score }) => score >= 0)).toHaveLength(settings.teams.length)
      },
    },
  ],
  [
    'mines-contest',
    {
      parseData: (data) => savedAttemptSchema.safeParse(data).data?.sitting,
      useParsed(attempt) {
        getCheckCode(attempt)
        // One unparsable result would make its whole page of class results unreadable.
        const result = createGameResult('mines', attempt, { className: '', names: [] }, false)
        expect(parseResults({ results: [result] }, SCORED_GAME_IDS)).toHaveLength(1)
      },
    },
  ],
  [
    'class-results_contest-0',
    {
      parseData: (data) => parseResults(data, SCORED_GAME_IDS),
      useParsed(results) {
        if (results.length === 1 && results[0].contest && results[0].names.length < 2)
          expect(rankResults(results).map(({ result }) => result)).toEqual(results)
        expect(rankResults(results).length).toBeLessThanOrEqual(results.length)
        expect(computeProgressBuckets(results).at(-1)?.lastGameNumber ?? 0).toBe(results.length)
      },
    },
  ],
  [
    'gold-strategies',
    {
      parseData: (data) => userScriptsSchema.safeParse(data).data?.drafts,
      useParsed(scripts) {
        const names = scripts.map(({ name }) => name)
        const copies = scripts.map(({ name, source }) => ({ name: findUniqueName(name, names), source }))
        expect(userScriptsSchema.safeParse({ drafts: [...scripts, ...copies] }).success).toBe(true)
      },
    },
  ],
  [
    'word-rulings',
    {
      parseData: (data) => overridesSchema.safeParse(data).data,
      useParsed({ accepted, blocked }) {
        // The teacher can remove an override only if its word can be typed.
        for (const word of [...accepted, ...blocked]) expect(parseOverrideWord(word).value).toBe(word)
      },
    },
  ],
  [
    'word-lists',
    {
      parseData: (data) => listsSchema.safeParse(data).data?.lists,
      useParsed(lists) {
        for (const { words } of lists)
          expect(new PackedWords(words).countWordsUpToLength(words.length)).toBe(
            words.join(' ').match(/\S+/g)?.length ?? 0,
          )
      },
    },
  ],
]

test.each(SAVE_CASES)(
  'a mutated %s save is either rejected or usable (%#)',
  async (key, { parseData, useParsed }) => {
    let acceptedCount = 0
    const numRuns = 200
    await fc.assert(
      fc.asyncProperty(mutateJson(readFixture(key)), async (data) => {
        const parsed = await parseData(data)
        if (parsed === undefined) return
        acceptedCount++
        await useParsed(parsed)
      }),
      { numRuns },
    )
    expect(acceptedCount).toBeGreaterThan(0)
    expect(acceptedCount).toBeLessThan(numRuns)
  },
)
