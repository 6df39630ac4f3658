<script setup lang="ts">
// Layout of a dashboard tab: a card (or a custom `stage` slot) and the same side panel as a game's.
import './dashboard.css'
import SidePanel from '@/renderer/components/layout/SidePanel.vue'
</script>

<template>
  <div class="with-panel">
    <slot name="stage">
      <div class="content card stack">
        <header v-if="$slots.heading"><slot name="heading" /></header>
        <slot />
      </div>
    </slot>
    <SidePanel
      ><slot name="panel" /><template v-if="$slots.footer" #footer><slot name="footer" /></template
    ></SidePanel>
  </div>
</template>

<style scoped>
.content {
  position: relative;
  padding: var(--space-4);
  overflow: auto;
}

header > :deep(h2) {
  font-size: var(--text-title);
  overflow-wrap: anywhere;
}

/* Free space goes above the controls to keep them reachable. The heading stays at the top, unobstructed. */
.smart-board .content::before {
  margin: auto 0 calc(-1 * var(--space-3));
  content: '';
}

.smart-board header {
  order: -1;
}
</style>
