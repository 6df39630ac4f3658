import { open } from 'node:fs/promises'
import { resolve } from 'node:path'
import { formatCsvFile } from '@/formats/csv'
import { tryFileOperation } from '@/storage/file-operation'
import { countGames, type Experiment, type Sweep } from '@/games/gold/experiments/experiment'
import { formatForfeitNotes, createGameHeadings, createSummaryRows } from '@/games/gold/experiments/tables'
import { DEFAULT_SETTINGS, type Settings } from '@/games/gold/settings'
import { runExperiment } from '@/games/gold/jobs/experiment'
import type { Messages } from '@/locales'
import { printJsonLine } from '../json-lines'
import { UsageError } from '../usage-error'
import { createWorkerPool } from '../worker-pool'
import { toResultsJson, formatResults } from './gold-experiment-output'
import { loadPlayerConfigs } from './gold-players'

export interface ExperimentOptions {
  games: number
  threads?: number
  rotate?: boolean
  sweep?: Sweep
  csv?: string
  summaryCsv?: string
}

/** Commander assigns these options to the `gold` command, at any position on the command line. */
interface GoldOptions extends Partial<Settings> {
  players?: string
  json?: boolean
  board?: string
  logDir?: string
}

/** Called before the games run, so that an invalid `path` fails immediately. */
async function openOutputFile(t: Messages, path: string | undefined) {
  if (path === undefined) return undefined
  const runOrThrowUsageError = async <Value>(operation: () => Promise<Value>) => {
    const result = await tryFileOperation(path, operation)
    if (result.ok) return result.value
    throw new UsageError(t.common.fileError(path, result.error.code))
  }
  const file = await runOrThrowUsageError(() => open(path, 'w'))
  return {
    write: (text: string) => runOrThrowUsageError(() => file.writeFile(text)),
    close: () => file.close(),
  }
}

function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r${text}\x1b[K`)
}

export async function runExperimentCommand(
  t: Messages,
  options: ExperimentOptions & GoldOptions,
  seed: number,
): Promise<void> {
  const { games, rotate = false, sweep, threads, csv, summaryCsv, ...goldOptions } = options
  const { players, json, board, logDir, ...settingOverrides } = goldOptions
  if ((board ?? logDir) !== undefined)
    throw new UsageError(t.gold.lab.cli.notHere(board ? '--board' : '--log-dir'))
  if (csv && summaryCsv && resolve(csv) === resolve(summaryCsv)) throw new UsageError(t.gold.lab.cli.sameFile)
  const playerConfigs = await loadPlayerConfigs(t, players)
  const experiment: Experiment = {
    settings: { ...DEFAULT_SETTINGS, ...settingOverrides },
    lineup: playerConfigs,
    games,
    seed,
    rotate,
    sweep,
  }

  const gamesFile = await openOutputFile(t, csv)
  const summaryFile = await openOutputFile(t, summaryCsv)
  try {
    await gamesFile?.write(formatCsvFile([createGameHeadings(t.gold, experiment)]))
    const results = await runExperiment(createWorkerPool(threads), experiment, {
      onProgress: (playedCount) =>
        showProgress(`${t.gold.lab.progress} ${playedCount} / ${countGames(experiment)}`),
      onRows: gamesFile?.write,
    }).finally(() => showProgress(''))
    await summaryFile?.write(formatCsvFile(createSummaryRows(t.gold, experiment, results)))
    for (const note of formatForfeitNotes(t.gold, t.goldScripts.scriptError, playerConfigs, results))
      console.error(note.replaceAll(/\p{Cc}/gu, ' '))
    if (json) await printJsonLine(toResultsJson(t, experiment, results))
    else console.log(formatResults(t, experiment, results))
  } finally {
    await Promise.all([gamesFile?.close(), summaryFile?.close()])
  }
}
