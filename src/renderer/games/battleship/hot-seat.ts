import { computed, ref, type Ref } from 'vue'
import { PLAYER } from '@/games/battleship/computer'
import type { BattleshipGame, Side } from '@/games/battleship/game'
import type { BattleSettings } from '@/games/battleship/save-schema'

/** Derives what the viewer may see and do. `activeSide` is the side that places or shoots next. */
export function useHotSeat(
  mode: Readonly<Ref<BattleSettings['mode']>>,
  battle: Readonly<Ref<{ game: BattleshipGame } | undefined>>,
  activeSide: Readonly<Ref<Side>>,
) {
  /** In two-player mode, the side that has confirmed being at the screen. Never saved. */
  const confirmedSide = ref<Side>()
  const isTwoPlayer = computed(() => mode.value === 'friend')

  const isFinished = computed(() => (battle.value?.game.winner ?? null) !== null)
  const areFleetsRevealed = computed(() => isFinished.value || mode.value === 'watch')
  const viewerSide = computed<Side>(() => (isTwoPlayer.value ? (confirmedSide.value ?? PLAYER) : PLAYER))
  const areBoardsHidden = computed(
    () => isTwoPlayer.value && !isFinished.value && confirmedSide.value === undefined,
  )
  const isInteractive = computed(
    () => battle.value !== undefined && !areFleetsRevealed.value && !areBoardsHidden.value,
  )
  const canShoot = computed(() => isInteractive.value && activeSide.value === viewerSide.value)
  /** In two-player mode, a shot can be undone only before switching players. */
  const hasShotToUndo = computed(
    () =>
      isInteractive.value && (isTwoPlayer.value ? !canShoot.value : battle.value?.game.shots.length !== 0),
  )

  return {
    confirmedSide,
    isTwoPlayer,
    areFleetsRevealed,
    viewerSide,
    areBoardsHidden,
    canShoot,
    hasShotToUndo,
  }
}
