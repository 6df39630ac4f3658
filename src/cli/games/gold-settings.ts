import type { Command } from 'commander'
import { toExternalKey } from '@/core/external-keys'
import {
  COST_KEYS,
  DEFAULT_SETTINGS,
  PLAYER_LABELS,
  SETTING_RANGES,
  type Settings,
} from '@/games/gold/settings'
import type { Messages } from '@/locales'
import { createIntegerParser } from '../options'
import { UsageError } from '../usage-error'

type SettingKey = keyof Settings

export const SETTING_KEYS = Object.keys(DEFAULT_SETTINGS) as SettingKey[]

export const toFlagName = (key: SettingKey): string =>
  `--${toExternalKey(key).replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`

const isCostKey = (key: SettingKey) => COST_KEYS.some((costKey) => costKey === key)

/** `name` is the flag or JSON key that the user wrote, for error messages. */
function parseSetting(t: Messages, key: SettingKey, name: string, text: string): Settings[SettingKey] {
  const parseNumber = createIntegerParser(t, name, SETTING_RANGES[key])
  if (!isCostKey(key)) return parseNumber(text)
  const costs = text.split(',')
  if (costs.length === 1) return PLAYER_LABELS.map(() => parseNumber(text))
  if (costs.length === PLAYER_LABELS.length) return costs.map((cost) => parseNumber(cost))
  throw new UsageError(`${name} ${text}: ${t.gold.cli.fourCosts}`)
}

export function addSettingOptions(command: Command, t: Messages): Command {
  for (const key of SETTING_KEYS) {
    command.option(
      `${toFlagName(key)} <${isCostKey(key) ? PLAYER_LABELS : 'N'}>`,
      t.gold.cli.option(t.gold.settings[key], String(DEFAULT_SETTINGS[key])),
      (text) => parseSetting(t, key, toFlagName(key), text),
    )
  }
  return command
}

export function parseSettingsJson(t: Messages, json: Record<string, number | number[]>): Partial<Settings> {
  const entries = Object.entries(json).map(([name, value]) => {
    const key = SETTING_KEYS.find((candidate) => toExternalKey(candidate) === name)
    if (!key) throw new UsageError(t.gold.cli.unknownSetting(name))
    if (Array.isArray(value) && value.length !== PLAYER_LABELS.length) {
      throw new UsageError(
        isCostKey(key) ? `${name}: ${t.gold.cli.fourCosts}` : t.cli.invalidField(`settings.${name}`),
      )
    }
    return [key, parseSetting(t, key, name, String(value))]
  })
  return Object.fromEntries(entries)
}
