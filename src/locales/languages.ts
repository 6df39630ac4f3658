// Separate from the messages, so that the command line loads only one language.
export const LANGUAGES = ['tr', 'en'] as const

export type Language = (typeof LANGUAGES)[number]
