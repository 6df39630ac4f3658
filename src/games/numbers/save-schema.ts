import * as z from 'zod/mini'
import { createExternalObjectSchema } from '@/core/external-keys'
import { countSchema, seedSchema, createIntegerSchema } from '@/core/schemas'
import { OPERATORS } from './arithmetic'
import { DIFFICULTIES, ROUND_COUNT_RANGE, TIME_LIMITS } from './initial-state'
import { NUMBER_COUNT, NUMBER_RANGE, TARGET_RANGE } from './puzzle'

const tileIndexSchema = createIntegerSchema({ min: 0, max: NUMBER_COUNT - 1 })

export const operationSchema = z.object({
  first: tileIndexSchema,
  operator: z.enum(OPERATORS),
  second: tileIndexSchema,
})

export const puzzleSchema = z.object({
  numbers: z.array(createIntegerSchema(NUMBER_RANGE)).check(z.length(NUMBER_COUNT)),
  target: createIntegerSchema(TARGET_RANGE),
})

export const settingsSchema = z.object({
  roundCount: createIntegerSchema(ROUND_COUNT_RANGE),
  difficulty: z.enum(DIFFICULTIES),
  timeLimitSeconds: z.literal(TIME_LIMITS),
})

export const saveSchema = z
  .object({
    settings: createExternalObjectSchema(settingsSchema),
    seed: seedSchema,
    deal: z.array(puzzleSchema),
    moves: z.array(
      z.discriminatedUnion('type', [
        z.extend(operationSchema, { type: z.literal('join') }),
        z.object({ type: z.enum(['undo', 'submit', 'time-up', 'reveal', 'next']) }),
      ]),
    ),
    elapsedMs: countSchema,
  })
  .check(z.refine(({ deal, settings }) => deal.length === settings.roundCount))
