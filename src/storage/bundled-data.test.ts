import { expect, test } from 'vitest'
import { readMeaningLine } from './bundled-data'

const readLine = async (word) => (await readMeaningLine('out', word)).value

test('returns a line only for an exact match of the word', async () => {
  expect(await readLine('kedi')).toMatch(/^kedi\tkedi\tKedigillerden[^\n]+$/)
  expect(await readLine('ked')).toBeUndefined()
})

test('returns an error with the path if the file is missing', async () => {
  expect((await readMeaningLine('nowhere', 'kedi')).error.path).toContain('meanings.txt')
})
