import * as z from 'zod/mini'
import type { MoveHistory } from '@/core/move-history'
import { seedSchema } from '@/core/schemas'
import { isFleetLegal } from './fleet'
import type { InitialState, BattleshipGame } from './game'
import { LEVELS } from './opponent'

/** Human versus computer, two humans on one device, or computer versus computer. */
export const MODES = ['computer', 'friend', 'watch'] as const

const placementSchema = z.object({ row: z.int(), column: z.int(), vertical: z.boolean() })
const fleetSchema = z.readonly(z.array(placementSchema)).check(z.refine(isFleetLegal))

export const saveSchema = z.object({
  settings: z.object({
    mode: z._default(z.enum(MODES), 'computer'),
    level: z.enum(LEVELS),
    /** The level of the computer that shoots first in `watch` mode. */
    firstLevel: z._default(z.enum(LEVELS), 'medium'),
    announceSunk: z.boolean(),
    seed: seedSchema,
  }),
  draft: z.readonly(z.array(z.nullable(placementSchema))).check(z.refine(isFleetLegal)),
  /** The first player's fleet, while the second player is placing ships. */
  firstFleet: z.optional(fleetSchema),
  assisted: z._default(z.boolean(), false),
  markEmpty: z._default(z.boolean(), false),
  /** Absent during fleet placement. */
  battle: z.optional(
    z.object({
      deal: z.object({ fleets: z.readonly(z.tuple([fleetSchema, fleetSchema])), announceSunk: z.boolean() }),
      moves: z.array(z.readonly(z.tuple([z.int(), z.int()]))),
    }),
  ),
})

export type Save = z.input<typeof saveSchema>
export type BattleSettings = z.output<typeof saveSchema>['settings']

export type BattleHistory = MoveHistory<InitialState, BattleshipGame>
