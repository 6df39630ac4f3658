import { expect, test } from 'vitest'
import * as z from 'zod/mini'
import {
  createExternalKeySchema,
  createExternalObjectSchema,
  toExternalKeys,
  toInternalKeys,
} from './external-keys'

const schema = z.object({ rowCount: z.int(), seed: z.int() })

test('converts keys in both directions, keeping their order and the identity of values', () => {
  const internal = {
    rowCount: 2,
    mines: [3],
    columnCount: 4,
    roundCount: 5,
    rackSize: 7,
    timeLimitSeconds: 0,
  }
  const external = toExternalKeys(internal)
  expect(Object.keys(external)).toEqual(['rows', 'mines', 'columns', 'rounds', 'letters', 'seconds'])
  expect(external.mines).toBe(internal.mines)
  expect(toInternalKeys(external)).toEqual(internal)
})

test('an object schema reads the external key and ignores the internal one', () => {
  const parsed = createExternalObjectSchema(schema).parse({ rows: 2, rowCount: 9, seed: 1 })
  expect(parsed).toEqual({ rowCount: 2, seed: 1 })
})

test.each([[{ rowCount: 2, seed: 1 }], [null], [undefined], ['rows'], [[]]])(
  'an object schema rejects %j',
  (data) => expect(createExternalObjectSchema(schema).safeParse(data).success).toBe(false),
)

test.each([
  ['rows', 'rowCount'],
  ['seed', 'seed'],
  ['rowCount', undefined],
  ['columns', undefined],
  ['toString', undefined],
])('a key schema parses %s as %s', (key, expected) => {
  expect(createExternalKeySchema(schema).safeParse(key).data).toBe(expected)
})
