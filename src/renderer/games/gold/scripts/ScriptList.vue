<script setup lang="ts">
import { FileCode, FolderDown, FolderOpen, Lock, Plus } from '@lucide/vue'
import AppButton from '@/renderer/components/controls/AppButton.vue'
import { t } from '@/renderer/services/language'
import { useUserScriptsStore } from './user-scripts-store'
import { exportScripts, importScripts } from './files'

const store = useUserScriptsStore()

function addUntitledScript() {
  store.selectedId = store.addScript({ name: t.value.goldScripts.untitled, source: store.examples[0].source })
}
</script>

<template>
  <div class="card stack script-list">
    <div class="lists">
      <template v-for="group in ['examples', 'userScripts'] as const" :key="group">
        <h2 class="field-label">{{ t.goldScripts[group] }}</h2>
        <button
          v-for="{ id, name } in store[group]"
          :key="id"
          type="button"
          class="entry"
          :aria-current="id === store.selectedScript.id"
          @click="store.selectedId = id"
        >
          <component :is="group === 'userScripts' ? FileCode : Lock" aria-hidden="true" />
          <span>{{ name }}</span>
        </button>
      </template>
      <p v-if="store.userScripts.length === 0" class="muted">{{ t.goldScripts.noUserScripts }}</p>
    </div>
    <AppButton :icon="Plus" @click="addUntitledScript">{{ t.goldScripts.newUserScript }}</AppButton>
    <AppButton :icon="FolderOpen" @click="importScripts">{{ t.goldScripts.importFiles }}</AppButton>
    <AppButton
      :icon="FolderDown"
      :disabled="store.userScripts.length === 0"
      @click="exportScripts(store.scripts)"
    >
      {{ t.goldScripts.exportAll }}
    </AppButton>
  </div>
</template>

<style scoped>
.script-list {
  gap: var(--space-2);
  padding: var(--space-3);
}

.lists {
  flex: 1;
  min-height: 0;
  overflow-y: auto;
}

.smart-board .lists {
  flex: initial;
  margin-top: auto;
}

h2,
p {
  padding: var(--space-1) var(--space-2);
}

.entry {
  display: flex;
  gap: var(--space-2);
  align-items: center;
  width: 100%;
  min-height: var(--target);
  padding: 0 var(--space-2);
  border: 0;
  border-radius: var(--radius);
  outline-offset: -3px;
  background: none;
}

.entry span {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.entry[aria-current='true'] {
  background: var(--accent-soft);
  color: var(--accent);
  font-weight: 800;
}
</style>
