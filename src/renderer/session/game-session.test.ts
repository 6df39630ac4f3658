import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { ref, watch } from 'vue'
import { CONFIG, CONTEST, countingGame, openSession } from './testing/counting-game'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

const flushWrites = () => vi.advanceTimersByTimeAsync(1000)
const getTotal = (session) => session.currentGame.value.engine.total
const cloneSave = (session) => JSON.parse(JSON.stringify(session.serializeSave()))

describe('storage', () => {
  test('a restored session continues with the same moves, clock, assistance and attempt', async () => {
    const { ipc, session } = await openSession()
    session.applyMove({ step: 2 })
    session.requestAssistance()
    session.clock.setElapsedMs(7000)
    await flushWrites()
    const restored = await openSession({ entries: { game: ipc.getEntry('game') } })
    expect(getTotal(restored.session)).toBe(2)
    expect(restored.session.serializeSave()).toEqual(session.serializeSave())
    expect(restored.session.getGameData()).toMatchObject({ elapsedMs: 7000, isAssisted: true })
    await flushWrites()
    expect(restored.ipc.writtenKeys).toEqual([])
  })

  test.each([
    ['a move', (session) => session.applyMove({ step: 1 })],
    ['the settings', (session) => (session.settings.value = 9)],
    ['the metadata', (session) => (session.metadata.value = 'other')],
    ['assistance', (session) => session.requestAssistance()],
    ['a new game', (session) => session.startNewGame(5)],
    ['the attempt', (session) => session.finalizeScore()],
    ['the initial state', (session) => session.replaceInitialState(8)],
  ])('autosaves a change of %s', async (_, applyChange) => {
    const { ipc, session } = await openSession()
    await flushWrites()
    const previousSave = ipc.getEntry('game')
    expect(previousSave).toEqual(cloneSave(session))
    await applyChange(session)
    await flushWrites()
    expect(ipc.getEntry('game')).toEqual(cloneSave(session))
    expect(ipc.getEntry('game')).not.toEqual(previousSave)
  })

  test('autosaves the elapsed time when the clock stops', async () => {
    const { ipc, session } = await openSession()
    const isRunning = ref(true)
    session.clock.runWhile(() => isRunning.value)
    await vi.advanceTimersByTimeAsync(3000)
    isRunning.value = false
    await flushWrites()
    expect(ipc.getEntry('game').game.elapsedMs).toBe(3000)
  })

  const INVALID_SAVES = [
    ['no game', {}],
    ['an illegal move', { game: { ...countingGame.generateGame(3), moves: [{ step: 1 }, { step: 9 }] } }],
    ['an invalid attempt', { game: countingGame.generateGame(3), sitting: { id: '' } }],
  ]

  test.each(INVALID_SAVES)('an autosave with %s is quarantined and replaced', async (_, save) => {
    const { ipc, session } = await openSession({ entries: { game: save } })
    await flushWrites()
    expect(ipc.quarantinedKeys).toEqual(['game'])
    expect(ipc.getEntry('game')).toEqual(cloneSave(session))
  })

  test.each(INVALID_SAVES)('loading a save with %s leaves the game unchanged', async (_, save) => {
    const { session } = await openSession()
    session.applyMove({ step: 2 })
    const previousSave = cloneSave(session)
    expect(await session.loadSave(save)).toBe(false)
    expect(cloneSave(session)).toEqual(previousSave)
  })

  test('a session without a storage key plays to the end and writes nothing', async () => {
    const { ipc, session } = await openSession({ entries: { game: {} }, options: {} })
    session.applyMove({ step: 3 })
    await flushWrites()
    expect(session.attempt.value.score).toEqual({ points: 3, cost: 1 })
    expect([ipc.writtenKeys, ipc.quarantinedKeys]).toEqual([[], []])
  })
})

describe('moves', () => {
  test('listeners receive accepted moves with the new position, but no rejected or replayed move', async () => {
    const { session } = await openSession()
    const observed = []
    session.onMove((move) => observed.push([move.step, getTotal(session)]))
    for (const step of [1, 9, 1]) session.applyMove({ step })
    expect(await session.loadSave(cloneSave(session))).toBe(true)
    expect(observed).toEqual([
      [1, 1],
      [1, 2],
    ])
  })

  test('undo marks the game as assisted, unless there are too few moves', async () => {
    const { session } = await openSession()
    session.applyMove({ step: 2 })
    session.undoMoves(2)
    expect([getTotal(session), session.isAssisted.value]).toEqual([2, false])
    session.undoMoves(1)
    expect([getTotal(session), session.isAssisted.value]).toEqual([0, true])
  })

  test('a contest blocks every kind of assistance until the answers are revealed', async () => {
    const { session } = await openSession()
    await session.startSharedGame(CONFIG, CONTEST)
    session.applyMove({ step: 1 })
    session.undoMoves(1)
    expect(session.applyMove({ type: 'hint', step: 1 })).toBeUndefined()
    expect([session.requestAssistance(), session.isAssisted.value, getTotal(session)]).toEqual([
      false,
      false,
      1,
    ])
    session.updateContest({ revealed: true })
    expect(session.applyMove({ type: 'hint', step: 1 }).ok).toBe(true)
    expect(session.requestAssistance()).toBe(true)
  })
})

describe('replacing the game', () => {
  test('a new game resets the attempt, the clock and assistance, then notifies listeners', async () => {
    const { session } = await openSession()
    const previousId = session.attempt.value.id
    session.requestAssistance()
    session.clock.setElapsedMs(500)
    const observed = []
    session.onStart(() => observed.push(session.getGameData()))
    await session.startNewGame(7)
    expect(observed).toMatchObject([{ settings: 7, initialState: 7, elapsedMs: 0, isAssisted: false }])
    expect(session.attempt.value.id).not.toBe(previousId)
  })

  test('a contest’s board never exists without its lock', async () => {
    const { session } = await openSession()
    const lockStates = []
    watch(session.currentGame, () => lockStates.push(session.isAssistanceLocked.value), { flush: 'sync' })
    await session.startSharedGame(CONFIG, CONTEST)
    expect(lockStates).toEqual([true])
  })

  test('a share code that yields no game leaves the game unchanged', async () => {
    const { session } = await openSession()
    const previousSave = cloneSave(session)
    expect(await session.startSharedGame({ ...CONFIG, settings: 0 }, CONTEST)).toBe(false)
    expect(cloneSave(session)).toEqual(previousSave)
  })
})
