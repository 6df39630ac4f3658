import { generateWorksheet } from '@/games/battleship/worksheet'
import { exposeWorksheetGenerator } from '@/renderer/session/worksheet-worker'

exposeWorksheetGenerator(() => generateWorksheet)
