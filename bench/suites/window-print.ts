// Generates 4 and then 40 (the maximum) hard worksheets and saves them as a PDF, which uses the same code
// path as printing. See ../window.ts for the method.
import { join } from 'node:path'
import { getButton } from '../../e2e/support/app'
import { stubFileDialogs } from '../../e2e/support/storage'
import { openWorksheets, generateWorksheets } from '../../e2e/support/worksheets'
import { measureClick, runInWindow } from '../window'

export const runSuite = () =>
  runInWindow(async function* (context) {
    const { app, page, directory } = context
    await openWorksheets(page)
    for (const count of [4, 40]) {
      await generateWorksheets(page, { game: 'Mayın Tarlası', level: 'Zor', count })
      const fileName = `sheets-${count}.pdf`
      await stubFileDialogs(app, join(directory, fileName))
      yield await measureClick(
        context,
        `Saving ${count} sheets`,
        getButton(page, 'PDF kaydet'),
        '#app',
        fileName,
      )
    }
  })
