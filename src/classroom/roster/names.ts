/** Applies to pupil and class names in input fields, the roster and results. */
export const MAX_NAME_LENGTH = 200

export const normalizeName = (input: string): string =>
  input.normalize().replace(/\s+/g, ' ').trim().slice(0, MAX_NAME_LENGTH)

/** Returns a comparison key for `name` that ignores case, spacing and Turkish diacritics. */
export const toNameKey = (name: string): string =>
  name.normalize('NFKD').replace(/\p{M}/gu, '').replaceAll('ı', 'i').toLowerCase().replace(/\s+/g, ' ').trim()

/** Returns a comparison key for `names` that also ignores their order. */
export const toPlayersKey = (names: readonly string[]): string => names.map(toNameKey).sort().join('\n')
