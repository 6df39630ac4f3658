import { computed } from 'vue'
import { toUpperTurkish } from '@/games/word/alphabet'
import type { Submission } from '@/games/word/game'
import { findNearMiss } from '@/games/word/near-miss'
import { HINT_COST } from '@/games/word/scoring'
import { t } from '@/renderer/services/language'
import { useDictionaryStore } from './dictionary-store'
import { useWordStore } from './store'

/** Returns the status lines: the next action, or the result of the round. */
export function useRoundMessage() {
  const store = useWordStore()
  const dictionaryStore = useDictionaryStore()

  function getVerdictLines({ word, verdict }: Submission) {
    const messages = t.value.word
    const { score, hints, isOverridden, isRevealed } = store.snapshot.round
    if (dictionaryStore.isBlocked(word)) return [messages.blockedWord]
    const verdictLine = messages.verdict(verdict, toUpperTurkish(word), score)
    if (store.isAssistanceLocked) return [verdictLine]
    const suggestion =
      verdict === 'unknown' && dictionaryStore.dictionary && findNearMiss(dictionaryStore.dictionary, word)
    return [
      verdictLine,
      isOverridden && messages.overridden,
      verdict === 'accepted' && hints.length > 0 && messages.hintsCost(hints.length * HINT_COST),
      suggestion
        ? t.value.wordMeanings.nearMiss(suggestion)
        : verdict === 'unknown' && !isRevealed && messages.unknownHint,
    ]
  }

  function getMessageLines() {
    const messages = t.value.word
    const { phase, hasFixedRack, round } = store.snapshot
    const solutionPrompt = !round.isRevealed && !store.isAssistanceLocked && messages.solutionHint
    if (round.submission) return [...getVerdictLines(round.submission), solutionPrompt]
    if (round.isTimedOut) return [messages.timedOut, solutionPrompt]
    if (round.isRevealed) return [messages.solutionRevealed]
    if (phase === 'building')
      return [
        messages.buildHint,
        round.hidden ? messages.hidesWord : messages.scoring,
        !store.isAssistanceLocked && round.hints.length === 0 && messages.solutionCost,
      ]
    return [
      hasFixedRack ? messages.openRackHint : messages.drawHint(store.settings.rackSize - round.rack.length),
    ]
  }

  return computed(() => getMessageLines().filter((line) => typeof line === 'string'))
}
