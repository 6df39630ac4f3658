import { generateWorksheet } from '@/games/gold/worksheet'
import { exposeWorksheetGenerator } from '@/renderer/session/worksheet-worker'

exposeWorksheetGenerator(() => generateWorksheet)
