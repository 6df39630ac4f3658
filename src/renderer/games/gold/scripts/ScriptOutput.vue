<script setup lang="ts">
// Script output. If `turn` is set, shows only the output up to that turn and scrolls to its end.
import { computed, useTemplateRef, watchPostEffect } from 'vue'
import type { TimedScriptEvent } from '@/games/gold/scripts/script-events'
import { PLAYER_LABELS } from '@/games/gold/settings'
import { t } from '@/renderer/services/language'

const MAX_LINE_COUNT = 200

const { scriptEvents, turn } = defineProps<{ scriptEvents: readonly TimedScriptEvent[]; turn?: number }>()
const container = useTemplateRef('box')

const visibleEvents = computed(() => {
  const end =
    turn === undefined
      ? MAX_LINE_COUNT
      : scriptEvents.findLastIndex((scriptEvent) => scriptEvent.turn <= turn) + 1
  const start = Math.max(0, end - MAX_LINE_COUNT)
  return scriptEvents.slice(start, end).map((scriptEvent, index) => ({ ...scriptEvent, key: start + index }))
})

function formatScriptEvent(scriptEvent: TimedScriptEvent): string {
  const messages = t.value.goldScripts
  if (scriptEvent.kind === 'forfeited')
    return messages.forfeited(PLAYER_LABELS[scriptEvent.playerIndex], messages.scriptError(scriptEvent.error))
  return scriptEvent.kind === 'printed' ? scriptEvent.text : messages.outputTruncated
}

watchPostEffect(() => {
  if (turn !== undefined && visibleEvents.value.length > 0)
    container.value?.scrollTo(0, container.value.scrollHeight)
})
</script>

<template>
  <div ref="box" class="output" role="log" aria-live="off" tabindex="0" :aria-label="t.goldScripts.output">
    <p v-if="visibleEvents.length === 0" class="muted">{{ t.goldScripts.noOutput }}</p>
    <p
      v-for="scriptEvent in visibleEvents"
      :key="scriptEvent.key"
      :class="[scriptEvent.kind, { now: scriptEvent.turn === turn }]"
    >
      <b>{{ t.goldScripts.turn(scriptEvent.turn) }} · {{ PLAYER_LABELS[scriptEvent.playerIndex] }}</b>
      {{ formatScriptEvent(scriptEvent) }}
    </p>
    <p v-if="turn === undefined && scriptEvents.length > MAX_LINE_COUNT" class="muted">
      {{ t.goldScripts.outputTruncated }}
    </p>
  </div>
</template>

<style scoped>
.output {
  flex: 1 1 0;
  min-height: 5rem;
  overflow-y: auto;
  border-radius: var(--radius);
  background: var(--sunken);
  font-size: var(--text-small);
  user-select: text;
}

p {
  padding: var(--space-1) var(--space-2);
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}

.printed {
  font-family: var(--font-mono);
}

b {
  color: var(--muted);
  font-family: var(--font);
}

.now {
  background: var(--accent-soft);
}

.forfeited {
  background: var(--danger-soft);
}
</style>
