import { resolve } from 'node:path'
import { defineConfig } from 'vite'
import { createNoticesPluginFactory } from './scripts/notices.mts'

// Bundled CommonJS starts about 40 ms faster than the same code as separate modules.
export default defineConfig({
  resolve: { alias: { '@': resolve('src') } },
  plugins: [createNoticesPluginFactory('out/data/CLI-NOTICES.txt')()],
  logLevel: 'warn',
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'out/cli',
    minify: true,
    rolldownOptions: {
      input: { index: 'src/cli/index.ts', worker: 'src/cli/worker.ts' },
      output: { format: 'cjs', entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
    },
  },
})
