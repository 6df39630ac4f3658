import { resolve } from 'node:path'
import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  resolve: { alias: { '@': resolve('src') } },
  // The game registry imports each game's card art.
  plugins: [vue()],
  test: {
    include: ['{src,scripts}/**/*.test.ts'],
    setupFiles: ['src/core/testing/seed-fast-check.ts'],
    testTimeout: 60_000,
  },
})
