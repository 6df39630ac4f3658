import { existsSync } from 'node:fs'
import path from 'node:path'

export interface Installation {
  readonly executable: string
  readonly platform: NodeJS.Platform
  readonly env: NodeJS.ProcessEnv
}

/** Returns the directory in which the user sees the program, which often is not where `executable` is. */
export function getInstallDirectory({ executable, platform, env }: Installation): string {
  const { dirname, resolve } = platform === 'win32' ? path.win32 : path.posix
  if (platform === 'darwin') return resolve(executable, '../../../..')
  if (env.PORTABLE_EXECUTABLE_DIR) return env.PORTABLE_EXECUTABLE_DIR
  return dirname(getAppImagePath(executable, env) ?? executable)
}

/** Checks `APPDIR`, because a program started from another AppImage inherits that one's variables. */
const getAppImagePath = (executable: string, { APPIMAGE, APPDIR }: NodeJS.ProcessEnv) =>
  APPDIR && executable.startsWith(APPDIR) ? APPIMAGE : undefined

export const isPortable = ({ executable, env }: Installation, installDirectory: string): boolean =>
  Boolean(env.PORTABLE_EXECUTABLE_DIR ?? getAppImagePath(executable, env)) ||
  existsSync(path.join(installDirectory, 'portable.txt'))
