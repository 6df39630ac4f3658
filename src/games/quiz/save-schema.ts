import * as z from 'zod/mini'
import { createExternalObjectSchema } from '@/core/external-keys'
import { countSchema, seedSchema } from '@/core/schemas'
import { operationSchema, puzzleSchema, settingsSchema } from '@/games/numbers/save-schema'
import { isSpelledInAlphabet } from '@/games/word/alphabet'
import { DEFAULT_RACK_SIZE } from '@/games/word/initial-state'
import { MAX_TEAM_NAME_LENGTH, TEAM_COUNT_RANGE } from './initial-state'

const wordSchema = z.string().check(z.maxLength(DEFAULT_RACK_SIZE + 1))

const questionSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('word'),
    rack: z.string().check(z.length(DEFAULT_RACK_SIZE), z.refine(isSpelledInAlphabet)),
  }),
  z.extend(puzzleSchema, { kind: z.literal('numbers') }),
])

const answerSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('pass') }),
  z.object({ kind: z.literal('word'), word: wordSchema, known: z.boolean() }),
  z.object({ kind: z.literal('numbers'), joins: z.array(operationSchema) }),
])

export const saveSchema = z
  .object({
    settings: createExternalObjectSchema(
      z.extend(settingsSchema, {
        teams: z
          .array(z.string().check(z.maxLength(MAX_TEAM_NAME_LENGTH)))
          .check(z.minLength(TEAM_COUNT_RANGE.min), z.maxLength(TEAM_COUNT_RANGE.max)),
      }),
    ),
    seed: seedSchema,
    challenges: z.array(questionSchema),
    moves: z.array(
      z.discriminatedUnion('type', [
        z.object({ type: z.enum(['start', 'stop', 'reveal', 'next']) }),
        z.object({ type: z.literal('answer'), team: z.int(), answer: answerSchema }),
        z.object({ type: z.literal('rule'), word: wordSchema, accepted: z.boolean() }),
      ]),
    ),
    elapsedMs: countSchema,
  })
  .check(z.refine(({ challenges, settings }) => challenges.length === settings.roundCount))
