import { BrowserWindow, type WebContents } from 'electron'
import { ok, err } from '@/core/result'
import { writeFileAtomic } from '@/storage/file-system'
import type { IpcApi } from '@/ipc/contract'
import { APP_ORIGIN } from './app-protocol'
import type { FileFilter } from './file-dialogs'
import { saveWithDialog } from './file-handlers'
import { getMainWindow } from './window'

const PDF_FILTER: FileFilter = { name: 'PDF', extensions: ['pdf'] }

/** A font starts loading only when layout needs it, and layout requires the style sheets to be loaded. */
const RENDER_MARKUP_SCRIPT = `async (markup) => {
  document.body.innerHTML = markup
  const load = (link) => new Promise((resolve, reject) => {
    link.onload = resolve
    link.onerror = () => reject(new Error(link.href))
  })
  await Promise.all([...document.querySelectorAll('link')].map(load))
  document.body.getBoundingClientRect()
  await document.fonts.ready
}`

/** Page layout takes seconds, so it runs in a hidden window with its own process and no preload script. */
async function withPrintWindow<Value>(markup: string, operation: (contents: WebContents) => Promise<Value>) {
  const window = new BrowserWindow({
    show: false,
    parent: getMainWindow(),
    webPreferences: { sandbox: true, spellcheck: false },
  })
  try {
    await window.loadURL(`${APP_ORIGIN}/print.html`)
    await window.webContents.executeJavaScript(`(${RENDER_MARKUP_SCRIPT})(${JSON.stringify(markup)})`)
    return await operation(window.webContents)
  } finally {
    window.destroy()
  }
}

export const printHandlers = {
  savePdfFile: (name, markup) =>
    saveWithDialog(name, PDF_FILTER, async (path) =>
      writeFileAtomic(
        path,
        await withPrintWindow(markup, (contents) =>
          contents.printToPDF({ pageSize: 'A4', preferCSSPageSize: true }),
        ),
      ),
    ),
  printPages: (markup) =>
    withPrintWindow(
      markup,
      (contents) =>
        new Promise((resolve) => {
          contents.print({ pageSize: 'A4', color: false }, (isPrinted, reason) => {
            if (isPrinted) resolve(ok(undefined))
            // Electron's `reason` for a cancelled dialog differs between versions.
            else resolve(/cancel/i.test(reason) ? undefined : err(reason))
          })
        }),
    ),
} satisfies Partial<IpcApi>
