// The fixtures were recorded from version 1.0.0 and never change. If a test fails, fix the source.
// They are read as text and never imported, so that a symbol rename cannot reach their keys.
import { readdirSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'

export const FIXTURE_DIRECTORY = resolve('src/compatibility/fixtures')
export const SAVE_DIRECTORY = join(FIXTURE_DIRECTORY, 'saves')

export const readJsonFile = (path) => JSON.parse(readFileSync(path, 'utf8'))

export const readFixture = (fileName) => readJsonFile(join(FIXTURE_DIRECTORY, fileName))

/** Returns `[fileName, data]` for each `saves/<kind>.<variant>.oyun` of one of `kinds`. Throws if there is none. */
export function readSaveFixtures(...kinds) {
  return kinds.flatMap((kind) => {
    const fileNames = readdirSync(SAVE_DIRECTORY).filter((fileName) => fileName.startsWith(`${kind}.`))
    if (fileNames.length === 0) throw new Error(`No fixture of kind ${kind} in ${SAVE_DIRECTORY}.`)
    return fileNames.map((fileName) => [fileName, readJsonFile(join(SAVE_DIRECTORY, fileName))['data']])
  })
}
