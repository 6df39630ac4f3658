import { expose, proxy, transfer } from 'comlink'
import { ok } from '@/core/result'
import { toCellValues } from '@/games/gold/board'
import { parseBoard, formatBoard } from '@/games/gold/board-text'
import type { EditableBoard } from '@/games/gold/editable-board'
import { generateLogChunks } from '@/games/gold/log'
import type { Save } from '@/games/gold/save-schema'
import { goldJobs } from '@/games/gold/jobs/simulation'
import { scriptJobs } from '@/games/gold/jobs/scripts'
import { gold as en } from '@/locales/en/games/gold'
import type { Language } from '@/locales/languages'
import { gold as tr } from '@/locales/tr/games/gold'

const api = {
  ...goldJobs,
  ...scriptJobs,
  parseEditableBoard(text: string) {
    const parseResult = parseBoard(text)
    if (!parseResult.ok) return parseResult
    const { rowCount, columnCount, paddedSize } = parseResult.value
    return ok({ board: { rowCount, columnCount, cellValues: toCellValues(parseResult.value) }, paddedSize })
  },
  serializeEditableBoard: (board: EditableBoard, aligned: boolean) =>
    `${formatBoard(board, board.cellValues, { aligned }).join('\r\n')}\r\n`,
  /**
   * Returns a reader from which the window pulls one chunk at a time, so the logs are never fully in memory.
   * The game is replayed from `save`, because copying a large record to the worker would block the window.
   */
  async createLogReader(save: Save, language: Language) {
    const game = await goldJobs.loadSave(save)
    if (!game) throw new Error('save must be a valid gold save, but it could not be replayed')
    const chunks = generateLogChunks(game.record, { tr, en }[language])
    return proxy({
      next() {
        const chunk = chunks.next().value
        if (!chunk) return undefined
        // Encoded here because a Turkish string takes two bytes per character and is copied at each IPC step.
        const utf8 = new TextEncoder().encode(chunk.text)
        return transfer({ playerIndex: chunk.playerIndex, utf8 }, [utf8.buffer])
      },
    })
  },
}

export type GoldWorker = typeof api

expose(api)
