import { computed, ref } from 'vue'
import { useRosterStore } from '@/renderer/stores/roster'

/**
 * Tracks the selected class, initially `initialClass` or the current pupil's class.
 * Falls back to the first class whenever the requested one does not exist.
 */
export function useSelectedClass(initialClass?: string) {
  const roster = useRosterStore()
  const requestedClass = ref(initialClass ?? roster.selectedPupils.at(0)?.className)
  const className = computed({
    get: () =>
      roster.classNames.find((name) => name === requestedClass.value) ??
      roster.classNames.find(Boolean) ??
      '',
    set: (name: string | undefined) => (requestedClass.value = name),
  })
  return { className, pupils: computed(() => roster.getClassPupils(className.value)) }
}
