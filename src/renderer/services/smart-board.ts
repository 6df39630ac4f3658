import { ref } from 'vue'

/** Enables full screen, larger type and controls at the bottom. CSS uses the root class `smart-board`. */
export const isSmartBoardMode = ref(false)
