import * as z from 'zod/mini'
import { SEED_RANGE } from './random'
import type { IntegerRange } from './integer'

export const createIntegerSchema = ({ min, max }: IntegerRange) => z.int().check(z.gte(min), z.lte(max))

export const seedSchema = createIntegerSchema(SEED_RANGE)

/** A non-negative integer. */
export const countSchema = z.int().check(z.gte(0))
