import { join } from 'node:path'
import { BrowserWindow, nativeTheme } from 'electron'
import { common } from '@/locales/tr/app/common'
import { HOME_URL } from './app-protocol'

/** Returns the top-level window. The hidden print window is its child. */
export const getMainWindow = (): BrowserWindow =>
  BrowserWindow.getAllWindows().filter((window) => !window.getParentWindow())[0]

export function createMainWindow(): BrowserWindow {
  const window = new BrowserWindow({
    title: common.appName,
    width: 1280,
    height: 720,
    minWidth: 960,
    minHeight: 600,
    // Matches the page's `--paper` color, to avoid a flash before the first paint.
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#171b26' : '#f4eddf',
    webPreferences: {
      preload: join(__dirname, '../preload/index.js'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  })
  window.maximize()
  void window.loadURL(HOME_URL)
  return window
}
