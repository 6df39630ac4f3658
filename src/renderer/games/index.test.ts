import { expect, test } from 'vitest'
import { loadSettingsCodecs, resolveShareCode } from '@/classroom/share-codes/codec-loader'
import { encodeShareCode } from '@/classroom/share-codes/share-code'
import { SETTINGS_CODECS, SHAREABLE_GAME_IDS } from '@/compatibility/testing/settings-codecs'
import { SCORED_GAME_IDS } from '@/locales/game-messages'
import { getGame, SCORED_GAMES, SHAREABLE_GAMES } from '.'

function createCode(game) {
  const codec = SETTINGS_CODECS[game]
  const settings = codec.fromNumbers(codec.presets[0])
  return encodeShareCode(SETTINGS_CODECS, { game, settings, seed: 7, contest: false })
}

test.each(SHAREABLE_GAME_IDS)('%s registers its released game index and codec', async (gameId) => {
  expect(await loadSettingsCodecs(getGame(SHAREABLE_GAMES, gameId))).toEqual({
    [gameId]: SETTINGS_CODECS[gameId],
  })
})

test('game indexes are unique and fit in a share code', () => {
  const gameIndexes = SHAREABLE_GAMES.map(({ shareCode }) => shareCode.gameIndex)
  expect(new Set(gameIndexes).size).toBe(gameIndexes.length)
  for (const gameIndex of gameIndexes) expect([0, 1, 2, 3, 4, 5, 6, 7]).toContain(gameIndex)
})

test('the games that record results are those whose results are accepted', () => {
  expect(SCORED_GAMES.map(({ id }) => id).sort()).toEqual([...SCORED_GAME_IDS].sort())
})

test('resolving a share code loads the codec of only its game', async () => {
  const loadedIds = []
  const games = SHAREABLE_GAMES.map(({ id, shareCode }) => ({
    id,
    shareCode: {
      ...shareCode,
      loadCodec() {
        loadedIds.push(id)
        return shareCode.loadCodec()
      },
    },
  }))
  expect((await resolveShareCode(games, createCode('gold'))).value).toMatchObject({ game: 'gold', seed: 7 })
  expect(loadedIds).toEqual(['gold'])
})

test('reports a share code of an unregistered game as newer', async () => {
  const games = SHAREABLE_GAMES.filter(({ id }) => id !== 'gold')
  expect((await resolveShareCode(games, createCode('gold'))).error).toEqual({ kind: 'newer' })
})
