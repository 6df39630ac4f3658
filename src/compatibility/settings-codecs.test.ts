import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { toExternalKeys } from '@/core/external-keys'
import { generateFromSeed } from '@/games/mines/settings-codec'
import { getAdvice } from '@/games/mines/advice'
import { MineSweeper } from '@/games/mines/mine-sweeper'
import releasedCodes from './fixtures/released-codes.json'
import { SETTINGS_CODECS, SHAREABLE_GAME_IDS } from '@/compatibility/testing/settings-codecs'
import { SHARE_CODE_SEED_COUNT, decodeShareCode, encodeShareCode } from '@/classroom/share-codes/share-code'
import { describeInitialState } from './testing/initial-states'

const seedArbitrary = fc.nat(SHARE_CODE_SEED_COUNT - 1)

// These codes are in use on whiteboards and worksheets. If a case fails, fix the code, not the fixture.
test.each(releasedCodes)(
  '$code still generates the same $game game',
  ({ deal: expectedDescription, ...config }) => {
    const { value } = decodeShareCode(SETTINGS_CODECS, config.code)
    expect({ ...value, settings: toExternalKeys(value.settings) }).toEqual(config)
    expect(describeInitialState(value)).toBe(expectedDescription)
  },
)

describe.each(SHAREABLE_GAME_IDS)('%s', (game) => {
  const { presets, ranges, fromNumbers } = SETTINGS_CODECS[game]

  test('encodes each preset in 8 characters', () => {
    expect(presets.length).toBeLessThanOrEqual(15)
    for (const preset of presets) {
      const config = { game, settings: fromNumbers(preset), seed: SHARE_CODE_SEED_COUNT - 1, contest: true }
      const code = encodeShareCode(SETTINGS_CODECS, config)
      expect(code).toMatch(/^\w{4}-\w{4}$/)
      expect(decodeShareCode(SETTINGS_CODECS, code).value).toMatchObject(config)
    }
  })

  test('round-trips custom settings through a share code', () => {
    const fieldArbitraries = ranges.map((range, fieldIndex) =>
      fc.oneof(fc.integer(range), fc.constant(presets[0][fieldIndex])),
    )
    fc.assert(
      fc.property(fc.tuple(...fieldArbitraries), seedArbitrary, fc.boolean(), (numbers, seed, contest) => {
        const config = { game, settings: fromNumbers(numbers), seed, contest }
        fc.pre(config.settings !== undefined)
        expect(
          decodeShareCode(SETTINGS_CODECS, encodeShareCode(SETTINGS_CODECS, config)).value,
        ).toMatchObject(config)
      }),
    )
  })
})

test('a mines contest is solvable without guessing, regardless of its settings', () => {
  const settings = SETTINGS_CODECS.mines.fromNumbers([6, 6, 0, 0])
  fc.assert(
    fc.property(seedArbitrary, (seed) => {
      const initialState = generateFromSeed({ settings, seed, contest: true })
      const engine = new MineSweeper(initialState)
      engine.applyMove({ kind: 'open', cell: initialState.start })
      while (engine.status === 'playing') {
        const advice = getAdvice(engine.position, engine.marks)
        expect(advice.kind).toBe('deduction')
        for (const cell of advice.hint.mines) engine.applyMove({ kind: 'flag', cell })
        for (const cell of advice.hint.safe) engine.applyMove({ kind: 'open', cell })
      }
      expect(engine.status).toBe('won')
    }),
    { numRuns: 20 },
  )
})

test('returns undefined for settings that allow no no-guess board', () => {
  const settings = SETTINGS_CODECS.mines.fromNumbers([2, 2, 0, 2])
  expect(generateFromSeed({ settings, seed: 1, contest: true })).toBeUndefined()
})
