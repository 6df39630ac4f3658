import fc from 'fast-check'

/** Edge cases for parsers: delimiters, line breaks, special characters, Turkish letters, unusual numbers. */
const EDGE_CASE_TOKENS = [
  ...' \t\n\r;,"\'-*=()/.#0159aGİıI\0\ufeff\u00a0\u0307\ud83d😀',
  ...['\r\n', '\n\n', '-0', '1e9', '9'.repeat(30), '__proto__', '#####'],
]

/** Returns an arbitrary: one of `samples` with 1 to 4 random edits or, occasionally, a random string. */
export function mutateText(samples) {
  const edit = fc.tuple(fc.nat(), fc.nat(3), fc.constantFrom('', ...EDGE_CASE_TOKENS))
  const mutatedSample = fc
    .tuple(fc.constantFrom(...samples), fc.array(edit, { minLength: 1, maxLength: 4 }))
    .map(([sample, edits]) =>
      edits.reduce((text, [offset, deleteCount, token]) => {
        const index = offset % (text.length + 1)
        return text.slice(0, index) + token + text.slice(index + deleteCount)
      }, sample),
    )
  return fc.oneof(
    { arbitrary: mutatedSample, weight: 6 },
    fc.string({ unit: fc.constantFrom(...EDGE_CASE_TOKENS) }),
    fc.string({ unit: 'binary' }),
  )
}

const isNested = (value) => typeof value === 'object' && value !== null

const listPaths = (value) =>
  Object.entries(value).flatMap(([key, child]) => [
    [key],
    ...(isNested(child) ? listPaths(child).map((path) => [key, ...path]) : []),
  ])

const getValueAtPath = (data, path) => path.reduce((value, key) => value?.[key], data)

/** Returns an arbitrary of replacements for `value`, mostly of its type, because those can pass a schema. */
function generateReplacements(value) {
  if (typeof value === 'number')
    return fc.oneof(fc.nat(12), fc.constantFrom(value + 1, value - 1, -1, 0.5, 2 ** 31, 2 ** 53 - 1))
  if (typeof value === 'string') return fc.oneof(mutateText([value]), fc.constantFrom('', 'a'.repeat(300)))
  if (typeof value === 'boolean') return fc.constant(!value)
  if (Array.isArray(value))
    return fc.oneof(fc.subarray(value), fc.shuffledSubarray(value), fc.constant([...value, ...value]))
  return fc.constantFrom({}, undefined)
}

/** Returns an arbitrary: `sample` as JSON with one or two values, at any depth, replaced or removed. */
export function mutateJson(sample) {
  const edit = fc.constantFrom(...listPaths(sample)).chain((path) => {
    const sameTypeReplacement = { arbitrary: generateReplacements(getValueAtPath(sample, path)), weight: 5 }
    return fc.tuple(
      fc.constant(path),
      fc.oneof(sameTypeReplacement, fc.constant(undefined), fc.jsonValue({ maxDepth: 1 })),
    )
  })
  return fc.array(edit, { minLength: 1, maxLength: 2 }).map((edits) => {
    const data = structuredClone(sample)
    for (const [path, value] of edits) {
      const parent = getValueAtPath(data, path.slice(0, -1))
      if (isNested(parent)) parent[path.at(-1)] = structuredClone(value)
    }
    return JSON.parse(JSON.stringify(data))
  })
}
