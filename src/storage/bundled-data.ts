import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { FileResult } from '@/core/file-result'
import { tryFileOperation } from './file-operation'

const NOTICE_FILE_NAMES = { dictionary: 'DICTIONARY-NOTICE.txt', libraries: 'NOTICES.txt' }

/** `outputDirectory` is the build output, which contains `data`, `main` and `cli`. */
function readDataFile<Value>(
  outputDirectory: string,
  fileName: string,
  parseBytes: (bytes: Buffer) => Value,
): Promise<FileResult<Value>> {
  const path = join(outputDirectory, 'data', fileName)
  return tryFileOperation(path, () => readFile(path).then(parseBytes))
}

export const readLicenseNotices = (outputDirectory: string, subject: keyof typeof NOTICE_FILE_NAMES) =>
  readDataFile(outputDirectory, NOTICE_FILE_NAMES[subject], String)

export const readDictionary = (outputDirectory: string) =>
  readDataFile(outputDirectory, 'dictionary.txt', String)

/** Reads the line for `word` from the meanings file. A byte search is fast enough to need no cache. */
export const readMeaningLine = (outputDirectory: string, word: string) =>
  readDataFile(outputDirectory, 'meanings.txt', (bytes) => {
    const start = bytes.indexOf(`\n${word}\t`) + 1
    const end = bytes.indexOf('\n', start)
    return start > 0 && end > 0 ? bytes.toString('utf8', start, end) : undefined
  })
