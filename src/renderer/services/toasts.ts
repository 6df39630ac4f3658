import { shallowReactive } from 'vue'
import type { Messages } from '@/locales'

export interface Toast {
  /** A function, so that the toast updates when the language changes. */
  readonly getMessage: (t: Messages) => string
  /** An error stays until it is dismissed or resolved. Other toasts expire after `TOAST_DURATION_MS`. */
  readonly isError?: boolean
}

const TOAST_DURATION_MS = 8000

/** App-wide messages about file operations, keyed by topic. Each topic has at most one toast. */
export const toasts = shallowReactive(new Map<string, Toast>())

export function showToast(topic: string, toast: Toast): void {
  toasts.set(topic, toast)
  if (!toast.isError) setTimeout(() => toasts.get(topic) === toast && toasts.delete(topic), TOAST_DURATION_MS)
}
