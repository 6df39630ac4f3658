import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { setDocumentsDirectory } from '../storage'

export const FIXTURE_DIRECTORY = 'e2e/fixtures/version-1'

/** Stubs every native dialog to use a copy of the fixtures in `directory`. Every seventh call is canceled. */
export async function stubSystemDialogs(app, directory) {
  const filesDirectory = join(directory, 'files')
  cpSync(FIXTURE_DIRECTORY, filesDirectory, { recursive: true })
  await setDocumentsDirectory(app, filesDirectory)
  await app.evaluate(({ app, dialog, shell }) => {
    const { readdirSync, writeFileSync } = process.mainModule.require('node:fs')
    const { basename, join } = process.mainModule.require('node:path')
    const documentsDirectory = app.getPath('documents')
    writeFileSync(join(documentsDirectory, 'board.txt'), '- 5 -\n10 - G-15\n- 20 -\n')
    writeFileSync(join(documentsDirectory, 'list.csv'), 'Kelime\nkalem\ndefter\nsilgi\n')
    writeFileSync(
      join(documentsDirectory, 'class.csv'),
      'No;Adı;Soyadı;Sınıfı\n1;ECE;SU;5-A\n2;ALİ;CAN;6-B\n',
    )
    let callCount = 0
    const shouldCancel = () => ++callCount % 7 === 0
    dialog.showOpenDialog = async (_window, { properties, filters }) => {
      if (shouldCancel()) return { canceled: true, filePaths: [] }
      if (properties.includes('openDirectory')) return { canceled: false, filePaths: [documentsDirectory] }
      const fileNames = readdirSync(documentsDirectory)
      const matchingNames = fileNames.filter((name) => filters[0].extensions.includes(name.split('.').at(-1)))
      const candidates = callCount % 5 === 0 ? fileNames : matchingNames
      return {
        canceled: false,
        filePaths: [join(documentsDirectory, candidates[callCount % candidates.length])],
      }
    }
    dialog.showSaveDialog = async (_window, { defaultPath }) =>
      shouldCancel()
        ? { canceled: true }
        : { canceled: false, filePath: join(documentsDirectory, basename(defaultPath)) }
    shell.openPath = async () => ''
    app.on('web-contents-created', (_, contents) => {
      contents.print = (_options, callback) => callback(!shouldCancel(), 'cancelled')
    })
    globalThis.uncaughtErrors = []
    process.on('uncaughtException', (error) => globalThis.uncaughtErrors.push(error.stack))
    process.on('unhandledRejection', (reason) => globalThis.uncaughtErrors.push(String(reason)))
  })
}
