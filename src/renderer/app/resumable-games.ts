import { shallowReactive } from 'vue'

/** The ids of the games that the current profile has an autosave of. */
export const resumableGameIds = shallowReactive(new Set<string>())
