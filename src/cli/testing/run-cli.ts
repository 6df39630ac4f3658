import { spawnSync } from 'node:child_process'
import { resolve } from 'node:path'

export const CLI_PATH = resolve('out/cli/index.js')

/** Runs the built CLI and waits for it to exit. */
export function runCli(args, input = '', cwd = undefined) {
  return spawnSync(process.execPath, [CLI_PATH, ...args], {
    input,
    cwd,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  })
}

/** Sends each of `requests` as a JSON line (strings are sent unchanged), and returns the parsed responses. */
export function runJsonLines(args, requests) {
  const lines = requests.map((request) => (typeof request === 'string' ? request : JSON.stringify(request)))
  return runCli(args, lines.join('\n'))
    .stdout.trim()
    .split('\n')
    .map((line) => JSON.parse(line))
}
