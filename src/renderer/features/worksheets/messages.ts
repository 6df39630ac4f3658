import type { WorksheetMessages } from '@/locales/game-messages'
import { getGame, WORKSHEET_GAMES } from '@/renderer/games'
import { t } from '@/renderer/services/language'

export const getWorksheetMessages = (gameId: string): WorksheetMessages =>
  t.value[getGame(WORKSHEET_GAMES, gameId).id].worksheet
