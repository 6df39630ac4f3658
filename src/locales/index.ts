import { en } from './en'
import type { Language } from './languages'
import { tr } from './tr'

export type { Language } from './languages'

/** Turkish defines the type, so a message missing from English is a type error. */
export type Messages = typeof tr

export const MESSAGES = { tr, en } satisfies Record<Language, Messages>
