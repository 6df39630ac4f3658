import type { Command } from 'commander'
import { toExternalKey, toInternalKeys } from '@/core/external-keys'
import {
  GAME_COUNT_RANGE,
  MAX_SWEEP_VALUE_COUNT,
  generateSweepValues,
  type Sweep,
} from '@/games/gold/experiments/experiment'
import { SETTING_RANGES } from '@/games/gold/settings'
import type { Messages } from '@/locales'
import { getSeed, createIntegerParser } from '../options'
import { UsageError } from '../usage-error'
import type { ExperimentOptions } from './gold-experiment-run'
import { toFlagName, SETTING_KEYS } from './gold-settings'

const THREAD_RANGE = { min: 1, max: 64 }
const DEFAULT_GAME_COUNT = 1000

export function addExperimentCommand(goldCommand: Command, t: Messages): void {
  const messages = t.gold.lab.cli
  goldCommand
    .command('experiment')
    .description(messages.description)
    .option(
      '--games <N>',
      t.gold.cli.option(messages.games, `${DEFAULT_GAME_COUNT}`),
      createIntegerParser(t, '--games', GAME_COUNT_RANGE),
    )
    .option('--threads <N>', messages.threads, createIntegerParser(t, '--threads', THREAD_RANGE))
    .option('--rotate', messages.rotate)
    .option('--sweep <SETTING=VALUES>', messages.sweep, (text, previousSweep?: Sweep) => {
      if (previousSweep) throw new UsageError(`--sweep ${text}: ${messages.oneSweep}`)
      return parseSweep(t, text)
    })
    .option('--csv <FILE>', messages.csv)
    .option('--summary-csv <FILE>', messages.summaryCsv)
    .action(async (options: Partial<ExperimentOptions>, command: Command) => {
      // Imported lazily, so that the other gold commands start without the workers and the CSV writer.
      const { runExperimentCommand } = await import('./gold-experiment-run')
      await runExperimentCommand(
        t,
        {
          ...toInternalKeys<object>(goldCommand.opts()),
          ...options,
          games: options.games ?? DEFAULT_GAME_COUNT,
        },
        getSeed(command),
      )
    })
}

/** Parses a list, `start-gold=100,200,400`, or a range as first:last:step, `start-gold=100:500:50`. */
function parseSweep(t: Messages, text: string): Sweep {
  const createError = (reason: string) => new UsageError(`--sweep ${text}: ${reason}`)
  const [name, list, ...extra] = text.split('=')
  const bounds = list?.split(':')
  if (!list || extra.length > 0 || bounds.length > 3) throw createError(t.gold.lab.cli.sweepShape)
  const key = SETTING_KEYS.find(
    (candidate) => toExternalKey(candidate) === name || toFlagName(candidate) === `--${name}`,
  )
  if (!key) throw createError(t.cli.oneOf(SETTING_KEYS.map((candidate) => toFlagName(candidate).slice(2))))

  const parseValue = createIntegerParser(t, `--sweep ${name}`, SETTING_RANGES[key])
  const parseStep = createIntegerParser(t, `--sweep ${name}`, { min: 1, max: SETTING_RANGES[key].max })
  const [first, last, step = '1'] = bounds
  const values =
    last === undefined
      ? list.split(',').map(parseValue)
      : generateSweepValues(parseValue(first), parseValue(last), parseStep(step))
  if (!values || values.length > MAX_SWEEP_VALUE_COUNT)
    throw createError(t.gold.lab.tooManyValues(MAX_SWEEP_VALUE_COUNT))
  return { key, values }
}
