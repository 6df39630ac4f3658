import { generateWorksheet } from '@/games/mines/worksheet'
import { exposeWorksheetGenerator } from '@/renderer/session/worksheet-worker'

exposeWorksheetGenerator(() => generateWorksheet)
