import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { text } from 'node:stream/consumers'
import { expect, test } from 'vitest'
import { version } from '../../package.json'
import { CLI_PATH, runCli } from './testing/run-cli'

test.each([
  [['chess'], 'Bilinmeyen oyun ya da komut: chess'],
  [['mines', '--nope', '--lang', 'en'], 'Unknown option: --nope'],
  [['mines', '--seed', 'abc'], 'Yalnızca rakam'],
  [['mines', '--lang', 'de'], 'tr, en'],
  [['mines', '--board'], 'bir değer verilmeli'],
  [['mines', '--board', 'missing.txt'], 'missing.txt: böyle bir dosya'],
  [['mines', '--board', 'src'], 'klasör'],
  [[], 'Kullanım:'],
])('%j prints a usage error to stderr and exits with status 2', (args, expectedMessage) => {
  const { status, stdout, stderr } = runCli(args)
  expect([status, stdout]).toEqual([2, ''])
  expect(stderr).toContain(expectedMessage)
})

test('warns when a subcommand ignores an option of its game', () => {
  expect(runCli(['battleship', 'solve', '--level', 'easy']).stderr).toContain('--level dikkate alınmadı')
  expect(runCli(['battleship', 'generate', '--level', 'easy']).stderr).toBe('')
})

test('prints the help and the version', () => {
  expect(runCli(['--version']).stdout).toBe(`${version}\n`)
  expect(runCli(['mines', '--help', '--lang', 'en']).stdout).toContain('show the mines at the start')
})

test('exits without an error at the end of input', () => {
  expect(runCli(['mines'], '3\n')).toMatchObject({
    status: 0,
    stderr: '',
    stdout: expect.stringContaining('Girdi sona erdi'),
  })
})

test.each([
  ['a closed pipe', (child) => child.stdout.destroy() && child.stdin.end('500\n500\n0\n0\n')],
  ['Ctrl+C', (child) => child.kill('SIGINT')],
])('exits without an error on %s', async (_, interrupt) => {
  const child = spawn(process.execPath, [CLI_PATH, 'mines'])
  await once(child.stdout, 'data')
  interrupt(child)
  expect(await text(child.stderr)).toBe('')
})
