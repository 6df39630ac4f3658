import type { Command } from 'commander'
import { getScriptName } from '@/storage/script-files'
import {
  BUILT_IN_LETTERS,
  createBuiltInConfig,
  getStrategyName,
  DEFAULT_PLAYER_CONFIGS,
  type PlayerConfig,
  type PlayerConfigs,
} from '@/games/gold/player-config'
import { parseScriptSource } from '@/games/gold/scripts/user-scripts'
import { SCRIPT_LIMITS } from '@/games/gold/scripts/script'
import { PLAYER_LABELS } from '@/games/gold/settings'
import type { Strategy } from '@/games/gold/strategies'
import { createStrategies } from '@/games/gold/jobs/strategies'
import type { Messages } from '@/locales'
import { readFileOption } from '../options'
import { UsageError } from '../usage-error'

export function addPlayersOption(command: Command, t: Messages): Command {
  return command.option(
    `--players <${PLAYER_LABELS.join()}>`,
    t.gold.cli.players(BUILT_IN_LETTERS.join(', ')),
  )
}

async function loadPlayerConfig(t: Messages, text: string): Promise<PlayerConfig> {
  const letter = BUILT_IN_LETTERS.find((candidate) => candidate === text.toUpperCase())
  if (letter) return createBuiltInConfig(letter)
  if (!/\.js(\.txt)?$/i.test(text))
    throw new UsageError(t.gold.cli.unknownPlayer(text, BUILT_IN_LETTERS.join(', ')))
  const source = parseScriptSource(await readFileOption(t, text))
  if (!source.ok) throw new UsageError(t.goldScripts[source.error](text, SCRIPT_LIMITS.sourceLength))
  return { kind: 'script', name: getScriptName(text), source: source.value }
}

/** Creates the strategies. Script output is written to stderr, with control characters replaced by spaces. */
export function createLoggingStrategies(t: Messages, playerConfigs: PlayerConfigs): Promise<Strategy[]> {
  const messages = t.goldScripts
  return createStrategies(playerConfigs, (event) => {
    const player = `${PLAYER_LABELS[event.playerIndex]} (${getStrategyName(t.gold, playerConfigs[event.playerIndex])})`
    const line =
      event.kind === 'forfeited'
        ? messages.forfeited(player, messages.scriptError(event.error))
        : `${player}: ${event.kind === 'printed' ? event.text : messages.outputTruncated}`
    console.error(line.replaceAll(/\p{Cc}/gu, ' '))
  })
}

/** Parses the value of `--players`, and reads the script files that it lists. */
export async function loadPlayerConfigs(t: Messages, players?: string): Promise<PlayerConfigs> {
  if (players === undefined) return DEFAULT_PLAYER_CONFIGS
  const names = players.split(',').map((name) => name.trim())
  if (names.length !== PLAYER_LABELS.length)
    throw new UsageError(`--players ${players}: ${t.gold.cli.fourPlayers}`)
  return Promise.all(names.map((name) => loadPlayerConfig(t, name)))
}
