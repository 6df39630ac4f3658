let profileSuffix = ''

/** Called once at launch. A profile change reloads the page, so no store keeps another profile's data. */
export function setProfileIds(profileIds: readonly string[]): void {
  profileSuffix = profileIds.map((profileId) => `_${profileId}`).join('')
}

/** Returns the storage key of `name` for the selected pupil, pair or guest. */
export const getProfileKey = (name: string): string => name + profileSuffix
