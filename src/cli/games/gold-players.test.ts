import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { runCli } from '../testing/run-cli'

const directory = mkdtempSync(join(tmpdir(), 'gold-players-'))
afterAll(() => rmSync(directory, { recursive: true }))
const nearestSource = '\uFEFFfunction chooseTarget(view) {\r\n  return view.nearest(1)[0]\r\n}'
writeFileSync(join(directory, 'nearest.js'), nearestSource, 'utf16le')
writeFileSync(join(directory, 'broken.js'), 'function chooseTarget(view) {\n  return veiw\n}')

const runGold = (...args) => runCli(['--lang', 'en', '--seed', '3', 'gold', ...args], '', directory)

test('a UTF-16 script that reimplements strategy A produces the same game', () => {
  expect(JSON.parse(runGold('--json', '--players', 'nearest.js,B,C,D').stdout)).toEqual(
    JSON.parse(runGold('--json').stdout),
  )
})

test.each([[[]], [['experiment', '--games', '2']]])(
  'reports a forfeit with its line number: gold %j',
  (args) => {
    const { status, stdout, stderr } = runGold(...args, '--players', 'A,broken.js,C,D')
    expect(status).toBe(0)
    expect(stdout + stderr).toMatch(/broken.*Line 2: .*veiw/)
  },
)
