import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'

/** Creates an empty directory outside the checkout, which is removed when the current test ends. */
export function createTempDirectory() {
  const directory = mkdtempSync(join(tmpdir(), 'oyun-sandigi-'))
  onTestFinished(() => rmSync(directory, { recursive: true, force: true, maxRetries: 5 }))
  return directory
}
