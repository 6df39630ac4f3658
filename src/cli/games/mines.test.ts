import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { runCli } from '../testing/run-cli'

test.each(['win', 'lose'])('reproduces the assignment’s %s transcript byte for byte', (name) => {
  const path = `src/games/mines/fixtures/${name}`
  const { stdout, status } = runCli(
    ['mayin', '--board', `${path}.board`, '--show-mines'],
    readFileSync(`${path}.in`),
  )
  expect(stdout).toBe(readFileSync(`${path}.out`, 'utf8'))
  expect(status).toBe(0)
})

test('the seed determines the layout', () => {
  const generateLayout = (seed) => runCli(['mines', '--show-mines', '--seed', seed], '9\n9\n').stdout
  expect(generateLayout('7')).toBe(generateLayout('7'))
  expect(generateLayout('7')).not.toBe(generateLayout('8'))
})
