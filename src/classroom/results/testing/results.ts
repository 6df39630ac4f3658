let createdCount = 0

/** Returns a finished contest result whose `startedAt` is later than that of every earlier call. */
export const createTestResult = (names, points, overrides = {}) => ({
  ...{
    id: `result-${++createdCount}`,
    startedAt: 1_800_000_000_000 + createdCount * 60_000,
    game: 'mines',
    className: '5-A',
  },
  ...{ names, points, cost: 60, contest: true, assisted: false, finished: true, ...overrides },
})
