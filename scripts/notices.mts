// Writes the licenses of the packages whose code is included in a bundle.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import license from 'rollup-plugin-license'
import type { Plugin } from 'vite'

const SEPARATOR = `\n\n${'-'.repeat(80)}\n\n`

/** Returns shipped packages that the bundler does not list: Electron and the fonts in fonts.css. */
export function listExtraRendererPackages(): string[] {
  const fonts = readFileSync('src/renderer/styles/fonts.css', 'utf8').match(/@fontsource[\w-]*\/[\w-]+/g)
  return ['electron', ...(fonts ?? [])]
}

/** Returns a Vite plugin factory. Every build that uses one of its plugins adds packages to `outputPath`. */
export function createNoticesPluginFactory(outputPath: string, extraPackages: string[] = []): () => Plugin {
  const notices = new Map<string, string>()

  function addNotice(name: string | null, version: string | null, text: string | null): void {
    if (!text) throw new Error(`Bundled package ${name} has no license file`)
    notices.set(`${name} ${version}`, text.trim())
  }

  function writeNotices(): void {
    const sections = [...notices].map(([title, text]) => `${title}\n\n${text}`).sort()
    mkdirSync(dirname(outputPath), { recursive: true })
    writeFileSync(outputPath, `${sections.join(SEPARATOR)}\n`)
  }

  for (const name of extraPackages) {
    const readPackageFile = (path: string) => readFileSync(join('node_modules', name, path), 'utf8')
    addNotice(name, JSON.parse(readPackageFile('package.json')).version, readPackageFile('LICENSE'))
  }

  return () =>
    license({
      thirdParty: {
        multipleVersions: true,
        output(dependencies) {
          for (const { name, version, licenseText, noticeText } of dependencies) {
            addNotice(name, version, licenseText && [licenseText, noticeText].join('\n'))
          }
          writeNotices()
        },
      },
    }) as Plugin
}
