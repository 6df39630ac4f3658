import type { Component } from 'vue'
import type { Messages } from '@/locales'

export interface Section {
  readonly id: string
  readonly getLabel: (t: Messages) => string
  readonly icon: Component
  /** The tab panel's content. Wrap a large component in `defineLazyComponent`. */
  readonly component: Component
}
