// Saves, CLI flags and CLI JSON spell some count properties differently from the objects in memory.
// Conversion is shallow, so its cost does not depend on the length of a move list or a mine list.
import * as z from 'zod/mini'

/** Maps each internal key to its released spelling, which must not change. */
const EXTERNAL_KEYS = {
  rowCount: 'rows',
  columnCount: 'columns',
  roundCount: 'rounds',
  rackSize: 'letters',
  timeLimitSeconds: 'seconds',
} as const

type ExternalKeys = typeof EXTERNAL_KEYS
type ExternalKey<Key> = Key extends keyof ExternalKeys ? ExternalKeys[Key] : Key
export type WithExternalKeys<Value> = { [Key in keyof Value as ExternalKey<Key>]: Value[Key] }

const externalByInternal = new Map<string, string>(Object.entries(EXTERNAL_KEYS))
const internalByExternal = new Map(
  [...externalByInternal].map(([internal, external]) => [external, internal]),
)

export const toExternalKey = <Key extends string>(key: Key) =>
  (externalByInternal.get(key) ?? key) as ExternalKey<Key>

/** Returns `undefined` if `key` is an internal spelling, such as `rowCount`, which is not valid in input. */
const toInternalKey = (key: string): string | undefined =>
  externalByInternal.has(key) ? undefined : (internalByExternal.get(key) ?? key)

function mapKeys(object: object, mapKey: (key: string) => string | undefined): object {
  return Object.fromEntries(
    Object.entries(object).flatMap(([key, value]) => {
      const mappedKey = mapKey(key)
      return mappedKey === undefined ? [] : [[mappedKey, value]]
    }),
  )
}

export const toExternalKeys = <Value extends object>(object: Value) =>
  mapKeys(object, toExternalKey) as WithExternalKeys<Value>

/** The inverse of `toExternalKeys`. Drops the properties of `object` that have an internal spelling. */
export const toInternalKeys = <Value extends object>(object: WithExternalKeys<Value>) =>
  mapKeys(object, toInternalKey) as Value

/** Returns a schema that converts an object's external keys, then validates it with `schema`. */
export function createExternalObjectSchema<Output extends object, Input>(
  schema: z.ZodMiniType<Output, Input>,
) {
  const convertKeys = (data: unknown) =>
    typeof data === 'object' && data !== null ? mapKeys(data, toInternalKey) : data
  return z.pipe(z.transform(convertKeys), schema as z.ZodMiniType<Output>) as z.ZodMiniType<
    Output,
    WithExternalKeys<Input>
  >
}

/** Returns a schema that converts an external key that is stored as a value to a key of `schema`. */
export const createExternalKeySchema = <Shape extends z.core.$ZodShape>(schema: z.ZodMiniObject<Shape>) =>
  z.pipe(
    z.transform((key): unknown => typeof key === 'string' && toInternalKey(key)),
    z.keyof(schema) as z.ZodMiniType<keyof Shape>,
  )
