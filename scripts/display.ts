import { spawnSync } from 'node:child_process'

export const isHeadless = process.platform === 'linux' && !process.env.DISPLAY

/** Runs Node with `nodeArgs` and exits with its status. Uses Xvfb on Linux if there is no display. */
export function runWithDisplay(nodeArgs: string[]): never {
  const [command, ...args] = [
    ...(isHeadless ? ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 2000x1200x24'] : []),
    process.execPath,
    ...nodeArgs,
  ]
  const { status, error } = spawnSync(command, args, { stdio: 'inherit' })
  if (error) console.error(`${command} could not be started: ${error.message}`)
  process.exit(status ?? 1)
}
