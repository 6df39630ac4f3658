import { defineConfig } from 'vitest/config'

// Separate from `npm test`, which needs only Node: these tests need git, a registry, NSIS and Wine.
export default defineConfig({
  test: {
    include: ['scripts/package/testing/*.spec.ts'],
    // With Vitest's default, `test`, the builds that these tests start would be development builds.
    env: { NODE_ENV: '' },
    fileParallelism: false,
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
})
