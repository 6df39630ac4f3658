#!/usr/bin/env node
import { parseArgs } from 'node:util'
import { CommanderError } from 'commander'
import type { Messages } from '@/locales'
import { createProgram, formatCommanderError } from './program'
import { UsageError } from './usage-error'

// Parse `--lang` before Commander runs, because Commander's help and errors are translated.
const { lang } = parseArgs({ options: { lang: { type: 'string' } }, strict: false }).values
const loadMessages = async (): Promise<Messages> =>
  String(lang).toLowerCase() === 'en' ? (await import('@/locales/en')).en : (await import('@/locales/tr')).tr

function reportFailure(message: string, exitCode: number): void {
  console.error(message)
  process.exitCode = exitCode
}

function handleError(t: Messages, error: unknown): void {
  if (error instanceof UsageError) reportFailure(error.message, 2)
  else if (!(error instanceof CommanderError)) reportFailure(t.cli.unexpectedError(String(error)), 1)
  else if (error.code === 'commander.help') process.exitCode = 2
  else if (error.exitCode !== 0) reportFailure(formatCommanderError(t, error), 2)
}

void loadMessages().then(async (t) => {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') handleError(t, error)
    process.exit()
  })
  await createProgram(t)
    .parseAsync()
    .catch((error) => handleError(t, error))
})
