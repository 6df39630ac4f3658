import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'

export const STAND_IN_RUNTIME = { directory: resolve('.runtime/stand-in'), version: '25.1.1' }

const ELECTRON_PACKAGE_DIRECTORY = resolve('node_modules/electron')

export interface Runtime {
  readonly executable: string
  readonly isStandIn: boolean
}

function findInstalledRuntime(): Runtime | undefined {
  const pathFile = join(ELECTRON_PACKAGE_DIRECTORY, 'path.txt')
  if (existsSync(pathFile)) {
    return {
      executable: join(ELECTRON_PACKAGE_DIRECTORY, 'dist', readFileSync(pathFile, 'utf8')),
      isStandIn: false,
    }
  }
  const executable = join(STAND_IN_RUNTIME.directory, 'electron')
  return existsSync(executable) ? { executable, isStandIn: true } : undefined
}

/** Returns official Electron, downloading it if necessary, unless the stand-in runtime was installed. */
export function requireRuntime(): Runtime {
  if (!findInstalledRuntime())
    spawnSync(process.execPath, [join(ELECTRON_PACKAGE_DIRECTORY, 'install.js')], { stdio: 'ignore' })
  const runtime = findInstalledRuntime()
  if (runtime) return runtime
  console.error(
    'Electron 45 could not be downloaded from GitHub. Check the connection and try again.\n' +
      'On 64-bit Linux without access to GitHub, `npm run runtime:stand-in` opts in to an older\n' +
      'Electron from a third party, for development and tests only.',
  )
  process.exit(1)
}

/** Chromium cannot start its sandbox as root, so the sandbox is disabled only for that user. */
export const isRootUser = process.getuid?.() === 0
