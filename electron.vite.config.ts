import { resolve } from 'node:path'
import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import { parse } from 'marked'
import type { Plugin } from 'vite'
import { createNoticesPluginFactory, listExtraRendererPackages } from './scripts/notices.mts'

const alias = { '@': resolve('src') }
const createNoticesPlugin = createNoticesPluginFactory('out/data/NOTICES.txt', listExtraRendererPackages())

// The build targets match the stand-in runtime, which is older than the Electron that we ship.
const nodeConfig = {
  resolve: { alias },
  plugins: [createNoticesPlugin()],
  build: { target: 'node18', minify: true },
}

/** QuickJS is inlined in a script, because the page cannot fetch. Its loader's `.wasm` asset is unused. */
const removeWasmFilesPlugin: Plugin = {
  name: 'without-wasm-files',
  enforce: 'post',
  generateBundle(_options, bundle) {
    for (const file of Object.keys(bundle)) if (file.endsWith('.wasm')) Reflect.deleteProperty(bundle, file)
  },
}

/** Converts Markdown at build time, because parsing the guide would block the renderer. */
const markdownToHtmlPlugin: Plugin = {
  name: 'markdown-as-html',
  transform: (text, id) =>
    id.endsWith('.md') ? `export default ${JSON.stringify(parse(text, { async: false }))}` : undefined,
}

export default defineConfig({
  main: nodeConfig,
  preload: nodeConfig,
  renderer: {
    resolve: { alias },
    plugins: [
      vue({ features: { optionsAPI: false } }),
      createNoticesPlugin(),
      removeWasmFilesPlugin,
      markdownToHtmlPlugin,
    ],
    worker: { format: 'es', plugins: () => [createNoticesPlugin()] },
    // The content security policy allows no data: URLs, so assets are never inlined.
    // Requesting a game's many small modules and style sheets at once would block the renderer.
    build: {
      target: 'chrome114',
      minify: true,
      assetsInlineLimit: 0,
      modulePreload: false,
      cssCodeSplit: false,
    },
  },
})
