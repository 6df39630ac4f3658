import { generateWorksheet } from '@/games/numbers/worksheet'
import { exposeWorksheetGenerator } from '@/renderer/session/worksheet-worker'

exposeWorksheetGenerator(() => generateWorksheet)
