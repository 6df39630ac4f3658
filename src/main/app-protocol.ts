import { readFile } from 'node:fs/promises'
import { extname, join, sep } from 'node:path'
import { app, protocol } from 'electron'

const SCHEME = 'app'
const RENDERER_DIRECTORY = join(__dirname, '../renderer')
const devServerUrl = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL

/** The origin of the renderer's page. No other origin is trusted or loaded. */
export const APP_ORIGIN = devServerUrl ?? `${SCHEME}://oyun-sandigi`
export const HOME_URL = `${APP_ORIGIN}/index.html`

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "font-src 'self'",
  "worker-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ')

/** A script's own policy applies only when it runs as a worker. Strategies run there, in WebAssembly. */
const WORKER_POLICY = CONTENT_SECURITY_POLICY.replace(
  "script-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
)

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
}

/** Must run before the app is ready. */
export function registerAppScheme(): void {
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges: { standard: true, secure: true } }])
}

export function serveAppPages(): void {
  protocol.handle(SCHEME, async ({ url }) => {
    const path = join(RENDERER_DIRECTORY, new URL(url).pathname)
    const contentType = CONTENT_TYPES[extname(path)]
    const body =
      contentType &&
      path.startsWith(RENDERER_DIRECTORY + sep) &&
      (await readFile(path).catch(() => undefined))
    if (!body) return new Response(null, { status: 404 })
    const policy = extname(path) === '.js' ? WORKER_POLICY : CONTENT_SECURITY_POLICY
    return new Response(body, { headers: { 'content-type': contentType, 'content-security-policy': policy } })
  })
}
