import { join, parse } from 'node:path'
import filenamify from 'filenamify'
import { findUniqueFileName, writeFileAtomic } from './file-system'

interface ScriptFile {
  readonly name: string
  readonly source: string
}

/** Returns the file name without `.js`, and without the `.txt` that Notepad appends by default. */
export const getScriptName = (path: string): string => parse(path).base.replace(/(?<=.)(\.js)?(\.txt)?$/i, '')

/** `filenamify` decomposes letters such as ş, so the result is normalized back to NFC. */
export const sanitizeFileName = (name: string): string => filenamify(name, { replacement: '_' }).normalize()

/** Writes `source` with CR LF line endings, for Notepad. */
export const writeScript = (path: string, source: string): Promise<void> =>
  writeFileAtomic(path, source.replaceAll(/\r?\n/g, '\r\n'))

/** Never overwrites a file: a name that exists in `directory` gets a numeric suffix. */
export async function writeScripts(directory: string, scripts: readonly ScriptFile[]): Promise<void> {
  for (const { name, source } of scripts) {
    await writeScript(join(directory, findUniqueFileName(directory, sanitizeFileName(name), '.js')), source)
  }
}
