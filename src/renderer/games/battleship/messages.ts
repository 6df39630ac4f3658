import { computed } from 'vue'
import { t } from '@/renderer/services/language'

export const messages = computed(() => t.value.battleship)
