import { app, session } from 'electron'
import { APP_ORIGIN } from './app-protocol'

/** Must run before the app is ready. */
export function restrictPages(): void {
  // Proxy auto-detection would make a network request.
  app.commandLine.appendSwitch('no-proxy-server')
  app.on('web-contents-created', (_, contents) => {
    contents.on('will-navigate', (event) => event.preventDefault())
    contents.on('will-attach-webview', (event) => event.preventDefault())
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
  })
}

export function restrictSession(): void {
  const { defaultSession } = session
  // The spell checker would download its dictionaries.
  defaultSession.setSpellCheckerEnabled(false)
  defaultSession.setSpellCheckerLanguages([])
  defaultSession.setPermissionCheckHandler(() => false)
  defaultSession.setPermissionRequestHandler((_contents, _permission, callback) => callback(false))
  const appHost = new URL(APP_ORIGIN).host
  defaultSession.webRequest.onBeforeRequest(
    { urls: ['*://*/*', 'ws://*/*', 'wss://*/*', 'file:///*'] },
    ({ url }, callback) => callback({ cancel: new URL(url).host !== appHost }),
  )
}
