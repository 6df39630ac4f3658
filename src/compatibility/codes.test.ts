import { expect, test } from 'vitest'
import { decodeCheckCode, encodeCheckCode } from '@/classroom/share-codes/check-code'
import { SETTINGS_CODECS } from '@/compatibility/testing/settings-codecs'
import { decodeShareCode, encodeShareCode } from '@/classroom/share-codes/share-code'
import { describeConfig, hashInitialState } from './testing/describe-code'
import { readFixture } from './testing/fixtures'

test.each(readFixture('code-formats.json'))('%s keeps its ranges and presets', (game, ranges, presets) => {
  const codec = SETTINGS_CODECS[game as keyof typeof SETTINGS_CODECS]
  expect(codec.ranges.map(({ min, max }) => [min, max])).toEqual(ranges)
  expect(codec.presets).toEqual(presets)
})

// Every preset, every enum value, and each custom field. `expectedHash` is null where the board is too large to generate.
test.each(readFixture('share-codes.json'))('share code %s is %s', (code, description, expectedHash) => {
  const result = decodeShareCode(SETTINGS_CODECS, code)
  if (!result.ok) expect.unreachable(`${code} is rejected: ${JSON.stringify(result)}`)
  expect(describeConfig(result.value)).toBe(description)
  expect(encodeShareCode(SETTINGS_CODECS, result.value)).toBe(code)
  if (expectedHash !== null) expect(hashInitialState(result.value)).toBe(expectedHash)
})

test.each(readFixture('check-codes.json'))(
  'check code %s belongs to %s, %j, %i points and cost %i',
  (checkCode, code, names, points, cost) => {
    expect(encodeCheckCode({ code, names }, { points, cost })).toBe(checkCode)
    const result = decodeCheckCode({ code, names }, checkCode)
    expect(result.ok && [result.value.points, result.value.cost]).toEqual([points, cost])
  },
)
