import fc from 'fast-check'
import { expect, test } from 'vitest'
import { decodeCheckCode, encodeCheckCode } from './check-code'
import { CODE_ALPHABET, encodeCode } from './code-encoding'
import { SHARE_CODE_SEED_COUNT, decodeShareCode, encodeShareCode } from './share-code'

const codec = {
  ranges: [
    { min: 2, max: 999 },
    { min: 0, max: 1 },
  ],
  presets: [
    [20, 0],
    [9, 1],
  ],
  toNumbers: ({ side, hard }) => [side, hard],
  fromNumbers: ([side, hard]) => ({ side, hard }),
}
const GAME_IDS = [...'abcdefgh']
const codecs = Object.fromEntries(GAME_IDS.map((game, gameIndex) => [game, { ...codec, gameIndex }]))
const createConfigArbitrary = (settings) =>
  fc.record(
    {
      game: fc.constantFrom(...GAME_IDS),
      settings,
      seed: fc.nat(SHARE_CODE_SEED_COUNT - 1),
      contest: fc.boolean(),
    },
    { noNullPrototype: true },
  )
const presetConfigArbitrary = createConfigArbitrary(fc.constantFrom(...codec.presets.map(codec.fromNumbers)))
const configArbitrary = fc.oneof(
  presetConfigArbitrary,
  createConfigArbitrary(fc.tuple(fc.integer({ min: 2, max: 999 }), fc.nat(1)).map(codec.fromNumbers)),
)

test('decodes a share code regardless of case, separators and look-alike characters', () => {
  fc.assert(
    fc.property(configArbitrary, fc.constantFrom(...'Iİıil1'), (config, digitOneVariant) => {
      const code = encodeShareCode(codecs, config)
      const input = ` ${code.toLowerCase().replaceAll('-', ' – ').replaceAll('0', 'o').replaceAll('1', digitOneVariant)} `
      expect(decodeShareCode(codecs, input).value).toEqual({ ...config, code })
    }),
  )
})

test('encodes a preset in eight characters', () => {
  fc.assert(
    fc.property(presetConfigArbitrary, (config) => /^\w{4}-\w{4}$/.test(encodeShareCode(codecs, config))),
  )
})

test('detects one wrong character or any transposition of two', () => {
  fc.assert(
    fc.property(configArbitrary, (config) => {
      const code = [...encodeShareCode(codecs, config).replaceAll('-', '')]
      const typos = code.flatMap((character, index) => [
        ...[...CODE_ALPHABET].map((wrongCharacter) => code.with(index, wrongCharacter).join('')),
        ...code.map((other, otherIndex) => code.with(index, other).with(otherIndex, character).join('')),
      ])
      return typos.every((typo) => typo === code.join('') || !decodeShareCode(codecs, typo).ok)
    }),
  )
})

test('detects a character deleted from or inserted into a preset code', () => {
  fc.assert(
    fc.property(presetConfigArbitrary, (config) => {
      const code = [...encodeShareCode(codecs, config).replaceAll('-', '')]
      const typos = [...code.keys(), code.length].flatMap((index) =>
        [...CODE_ALPHABET].map((extraCharacter) => code.toSpliced(index, 0, extraCharacter)),
      )
      return [...typos, ...code.map((_, index) => code.toSpliced(index, 1))].every(
        (typo) => !decodeShareCode(codecs, typo.join('')).ok,
      )
    }),
    { numRuns: 300 },
  )
})

test('decodes any text to either a game config or an error', () => {
  const textArbitrary = fc.oneof(
    fc.string({ unit: 'grapheme' }),
    fc.bigInt(0n, 2n ** 70n).map((value) => encodeCode(value, 8)),
  )
  fc.assert(
    fc.property(textArbitrary, (text) => {
      const result = decodeShareCode(codecs, text)
      return result.ok ? encodeShareCode(codecs, result.value) === result.value.code : 'kind' in result.error
    }),
    { numRuns: 1000 },
  )
})

test('decodes a check code to its score only for the same pupils and share code', () => {
  fc.assert(
    fc.property(fc.nat(9_999_999), fc.nat(99_999), (points, cost) => {
      const checkCode = encodeCheckCode({ code: 'ABCD-EFGH', names: ['Işık', 'Çınar'] }, { points, cost })
      expect(decodeCheckCode({ code: 'ABCD-EFGH', names: ['cinar ', 'IŞIK'] }, checkCode).value).toEqual({
        points,
        cost,
      })
      expect(decodeCheckCode({ code: 'ABCD-EFGH', names: ['Işık'] }, checkCode).ok).toBe(false)
      expect(decodeCheckCode({ code: 'ABCD-EFGJ', names: ['Işık', 'Çınar'] }, checkCode).ok).toBe(false)
    }),
  )
})
