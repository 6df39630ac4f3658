<script setup lang="ts">
defineProps<{ label: string; detail?: string }>()
const isChecked = defineModel<boolean>({ required: true })
</script>

<template>
  <label>
    <span>
      {{ label }}
      <small v-if="detail" class="muted">{{ detail }}</small>
    </span>
    <input v-model="isChecked" type="checkbox" role="switch" />
  </label>
</template>

<style scoped>
label {
  display: flex;
  flex: none;
  align-items: center;
  justify-content: space-between;
  gap: var(--space-3);
  min-height: var(--target);
  font-weight: 700;
  cursor: pointer;
}

small {
  display: block;
  font-weight: 600;
}

input {
  flex: none;
  width: 2.9rem;
  height: 1.7rem;
  padding: 0.2rem;
  border-radius: 1rem;
  background: var(--outline);
  appearance: none;
  cursor: inherit;
}

input::before {
  display: block;
  width: 1.3rem;
  height: 1.3rem;
  border-radius: 50%;
  background: var(--surface);
  content: '';
  transition: translate var(--motion);
}

input:checked {
  background: var(--accent);
}

input:checked::before {
  translate: 1.2rem;
}
</style>
