<script setup lang="ts">
// Reads `source` only on mount, so each document needs its own `key`.
import { onBeforeUnmount, onMounted, shallowRef, useTemplateRef, watchEffect } from 'vue'
import { t } from '@/renderer/services/language'
import { yieldToMain } from '@/renderer/services/scheduler'
import type { mountEditor } from './editor'

const props = defineProps<{ source: string; readOnly: boolean; errorLine?: number }>()
const emit = defineEmits<{ change: [source: string]; tooLong: []; run: [] }>()

const host = useTemplateRef('host')
const editor = shallowRef<Awaited<ReturnType<typeof mountEditor>>>()

onMounted(async () => {
  const { mountEditor } = await import('./editor')
  // Evaluating CodeMirror and using it in one task would block an old desktop for over 100 ms.
  await yieldToMain()
  if (!host.value) return
  editor.value = await mountEditor(host.value, {
    source: props.source,
    readOnly: props.readOnly,
    label: t.value.goldScripts.code,
    onChange: (source) => emit('change', source),
    onTooLong: () => emit('tooLong'),
    onRun: () => emit('run'),
  })
  // The component may have been unmounted during the await.
  if (!host.value) return editor.value.destroy()
  const { javascript } = await import('./javascript')
  await yieldToMain()
  if (host.value) editor.value.addExtension(javascript)
})
onBeforeUnmount(() => editor.value?.destroy())
watchEffect(() => editor.value?.markErrorLine(props.errorLine))
</script>

<template>
  <div ref="host" class="code" @keydown.stop />
</template>

<style scoped>
.code {
  min-height: 0;
  overflow: hidden;
  border: 1px solid var(--line);
  border-radius: var(--radius);
}

/* Keeps the examples' lines short enough to fit beside smart-board mode's wider panels. */
.smart-board .code {
  font-size: 0.75rem;
}

.code:focus-within {
  outline: 2px solid var(--ink);
}
</style>
