import { createHash } from 'node:crypto'
import { SETTINGS_CODECS } from '@/compatibility/testing/settings-codecs'
import { describeInitialState } from './initial-states'
import type { SharedGameConfig } from '@/classroom/share-codes/share-code'

/** Describes a decoded share code by its values alone, so that the settings' property names are free to change. */
export function describeConfig(config: SharedGameConfig): string {
  const { game, settings, seed, contest } = config
  const enumValues = Object.values(settings).filter((value) => typeof value === 'string')
  const numbers = SETTINGS_CODECS[game].toNumbers(settings)
  return [game, contest ? 'contest' : 'casual', seed, numbers.join(), ...enumValues.sort()].join(' ')
}

export const hashInitialState = (config: SharedGameConfig): string =>
  createHash('sha256').update(describeInitialState(config)).digest('hex').slice(0, 16)
