import { computedAsync } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, ref, watch } from 'vue'
import { encodeMove } from '@/games/mines/save-schema'
import { useMinesStore } from './store'
import { createMinesWorkerClient } from './worker-client'

/** A longer proof initially shows its last step, which proves the safe cell. */
const MAX_SHORT_PROOF_LENGTH = 5

/** The review of a finished game: the assessment of its last move, and its replay. */
export const useReviewStore = defineStore('mines-review', () => {
  const minesStore = useMinesStore()
  const workerClient = createMinesWorkerClient()
  const proofStepIndex = ref(0)
  /** The number of moves applied in the replay, or undefined if no replay is open. */
  const replayMoveCount = ref<number>()

  const reviewResponse = computedAsync(async () => {
    const requestedGame = minesStore.currentGame
    if (requestedGame.engine.status === 'playing') return undefined
    const moves = Int32Array.from(requestedGame.moves.map(encodeMove))
    return {
      requestedGame,
      review: await workerClient.run((worker) => worker.reviewGame(requestedGame.initialState, moves)),
    }
  })
  const review = computed(() =>
    reviewResponse.value?.requestedGame === minesStore.currentGame ? reviewResponse.value.review : undefined,
  )
  const proofSteps = computed(() =>
    review.value?.assessment.kind === 'avoidable' ? review.value.assessment.steps : [],
  )

  watch(
    () => minesStore.currentGame,
    () => (replayMoveCount.value = undefined),
    { flush: 'sync' },
  )
  watch(
    proofSteps,
    ({ length }) => (proofStepIndex.value = length > MAX_SHORT_PROOF_LENGTH ? length - 1 : 0),
    {
      flush: 'sync',
    },
  )

  return { review, proofSteps, proofStepIndex, replayMoveCount }
})
