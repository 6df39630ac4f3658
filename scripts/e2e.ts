// Runs Playwright on the built app.
import { runWithDisplay } from './display'
import { requireRuntime } from './runtime/locate'

requireRuntime()
runWithDisplay(['node_modules/@playwright/test/cli.js', 'test', ...process.argv.slice(2)])
