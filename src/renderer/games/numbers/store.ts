import { defineStore } from 'pinia'
import { computed } from 'vue'
import { numbersGame } from '@/games/numbers/definition'
import { getRoundResult } from '@/games/numbers/tile-state'
import { getProfileKey } from '@/renderer/services/profile'
import { useGameSession } from '@/renderer/session/game-session'
import { useRoundTimer } from '@/renderer/session/rounds/round-timer'

export const useNumbersStore = defineStore('numbers', () => {
  const session = useGameSession(numbersGame, { storageKey: getProfileKey('numbers') })

  /** The engine mutates in place, so components read this snapshot of it. */
  const snapshot = computed(() => {
    const { phase, round, rounds, score } = session.currentGame.value.engine
    return { phase, round, rounds: [...rounds], score, result: getRoundResult(round.tileState, round.puzzle) }
  })

  const timer = useRoundTimer(session, {
    getTimeLimitSeconds: () => session.settings.value.timeLimitSeconds,
    isRoundActive: () => snapshot.value.phase === 'working',
    onTimeUp: () => session.applyMove({ type: 'time-up' }),
  })

  return { ...session, snapshot, timer }
})
