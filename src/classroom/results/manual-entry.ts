import type { Score } from '@/core/settings-codec'
import { ok, err, type Result } from '@/core/result'
import { decodeCheckCode } from '../share-codes/check-code'
import { normalizeName } from '../roster/names'
import type { Players } from '../attempts/attempt'
import { canBeSamePerson, toPeople, type Person } from '../roster/pupils'

export type ManualEntryError = 'nameNeeded' | 'mismatch' | 'alreadyRanked'

/** The teacher's input for one pupil or pair. `className` disambiguates equal names in different classes. */
export interface ManualEntry {
  readonly names: readonly string[]
  readonly className?: string
  readonly checkCode: string
}

/** Takes each name's spelling and class from `roster` if the match is unambiguous. */
function resolvePlayers({ names, className }: ManualEntry, roster: readonly Person[]): Players {
  const enteredNames = names.map(normalizeName).filter(Boolean)
  const pupils = enteredNames.map((name) => {
    const matchingPupils = roster.filter((pupil) => canBeSamePerson(pupil, { className: '', name }))
    return matchingPupils.length === 1
      ? matchingPupils[0]
      : matchingPupils.find((pupil) => pupil.className === className)
  })
  return {
    className: pupils.find(Boolean)?.className ?? '',
    names: enteredNames.map((name, index) => pupils[index]?.name ?? name),
  }
}

/** Validates `entry` against the share `code`. `rankedPeople` are already in the contest's ranking. */
export function parseManualEntry(
  entry: ManualEntry,
  {
    code,
    roster,
    rankedPeople,
  }: { code: string; roster: readonly Person[]; rankedPeople: readonly Person[] },
): Result<Players & Score, ManualEntryError> {
  const players = resolvePlayers(entry, roster)
  if (players.names.length === 0) return err('nameNeeded')
  const score = decodeCheckCode({ code, names: players.names }, entry.checkCode)
  if (!score.ok || !Object.values(score.value).every(Number.isSafeInteger)) return err('mismatch')
  const isRanked = (person: Person) => rankedPeople.some((other) => canBeSamePerson(person, other))
  return toPeople(players).some(isRanked) ? err('alreadyRanked') : ok({ ...players, ...score.value })
}
