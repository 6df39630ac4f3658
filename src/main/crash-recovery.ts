import { app, dialog, type BrowserWindow } from 'electron'
import { storage as english } from '@/locales/en/app/storage'
import { common } from '@/locales/tr/app/common'
import { storage as turkish } from '@/locales/tr/app/storage'
import { HOME_URL } from './app-protocol'

const CRASH_WINDOW_MS = 10_000

/** Reloads the page after a renderer crash. Its URL identifies the game, which is restored from autosave. */
export function registerCrashRecovery({ webContents }: BrowserWindow): void {
  let crashTimes: number[] = []
  webContents.on('render-process-gone', (_, { reason }) => {
    if (reason === 'clean-exit') return
    const now = Date.now()
    crashTimes = [...crashTimes.filter((time) => now - time < CRASH_WINDOW_MS), now]
    // Reloading synchronously in this handler can crash the main process too.
    setImmediate(() => {
      if (webContents.isDestroyed()) return
      if (crashTimes.length === 1) webContents.reload()
      // The open game may be causing the crash, so load the home screen.
      else if (crashTimes.length === 2) void webContents.loadURL(HOME_URL)
      else quitWithError()
    })
  })
}

function quitWithError(): void {
  dialog.showErrorBox(common.appName, `${turkish.repeatedCrash}\n\n${english.repeatedCrash}`)
  app.quit()
}
