import { computed, ref } from 'vue'
import { MESSAGES, type Language } from '@/locales'

export const language = ref<Language>('tr')

/** All messages in the selected language. */
export const t = computed(() => MESSAGES[language.value])

const numberFormat = computed(() => new Intl.NumberFormat(language.value))

export const formatNumber = (value: number): string => numberFormat.value.format(value)

const percentFormat = computed(
  () => new Intl.NumberFormat(language.value, { style: 'percent', maximumFractionDigits: 1 }),
)

/** Formats `fraction` as a percentage. A value strictly between 0 and 1 never rounds to 0% or 100%. */
export function formatPercent(fraction: number): string {
  const { format } = percentFormat.value
  if (fraction > 0 && fraction < 0.001) return `< ${format(0.001)}`
  return fraction > 0.999 && fraction < 1 ? `> ${format(0.999)}` : format(fraction)
}

/** Formats `ms` as minutes and seconds, such as "4:07". */
export function formatDuration(ms: number): string {
  const totalSeconds = Math.floor(ms / 1000)
  return `${Math.floor(totalSeconds / 60)}:${String(totalSeconds % 60).padStart(2, '0')}`
}
