<template>
  <div class="board-actions"><slot /></div>
</template>

<style scoped>
.board-actions {
  display: flex;
  flex: none;
  gap: var(--space-2);
  height: max(var(--target), 8.4cqh);
  font-size: min(var(--text-large), 1.85cqw);
}

.board-actions > :deep(.button) {
  flex: auto;
  padding: 0 var(--space-2);
  white-space: nowrap;
}

/* The label changes, and the adjacent buttons must not shift. */
.board-actions > :deep(.primary) {
  flex: 0 0 30%;
}

.board-actions > :deep(.primary:nth-child(2)) {
  flex-basis: 50%;
}
</style>
