import { getStrategyName, type PlayerConfig } from '@/games/gold/player-config'
import { t } from '@/renderer/services/language'

/** Returns the strategy's name, followed by a short description if it is built in. */
export function formatStrategyLabel(playerConfig: PlayerConfig): string {
  const name = getStrategyName(t.value.gold, playerConfig)
  return playerConfig.kind === 'built-in'
    ? `${name}: ${t.value.gold.shortStrategies[playerConfig.letter]}`
    : name
}
