// Replaces Electron's default app in the stand-in runtime: runs the app directory given in `process.argv`.
const { existsSync } = require('node:fs')
const { join, resolve } = require('node:path')
const { app } = require('electron')

// Playwright's `app.evaluate` expects it, and Node 18 lacks it.
process.getBuiltinModule ??= require

const appDirectory = resolve(
  process.argv.slice(1).find((arg) => !arg.startsWith('-') && existsSync(join(arg, 'package.json'))),
)
const manifest = require(join(appDirectory, 'package.json'))
app.setName(manifest.productName ?? manifest.name)
app.setVersion(manifest.version)
app.setAppPath(appDirectory)
app.setPath(
  'userData',
  app.commandLine.getSwitchValue('user-data-dir') || join(app.getPath('appData'), app.name),
)
require(join(appDirectory, manifest.main))
