// Runs `electron-vite preview` or `electron-vite dev` with the installed Electron runtime.
import { spawnSync } from 'node:child_process'
import { requireRuntime, isRootUser } from './locate'

const env = { ...process.env, ELECTRON_EXEC_PATH: requireRuntime().executable }
const args = [...process.argv.slice(2), ...(isRootUser ? ['--noSandbox'] : [])]
const { status } = spawnSync(process.execPath, ['node_modules/electron-vite/bin/electron-vite.js', ...args], {
  env,
  stdio: 'inherit',
})
process.exit(status ?? 1)
