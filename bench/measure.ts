// A suite exports `runSuite()`, an async generator of `{ label, measured, baseline?, target?, isMet? }` rows.

/** Formats `value` with three significant digits. */
export const formatNumber = (value) =>
  Number(value.toPrecision(3)).toLocaleString('en', { maximumFractionDigits: 6 })

export const computeMedian = (values) => values.toSorted((a, b) => a - b)[values.length >> 1]

/** Differs on every run, so that code cannot be tuned to fixed inputs. Set `SEED` to reproduce a run. */
export const runSeed = Number(process.env.SEED ?? Date.now() % 2 ** 31)

/** Returns the CPU time of `task` in ms, which machine load affects less than wall-clock time. */
export function measureCpuMs(task) {
  const startUsage = process.cpuUsage()
  task()
  const { user, system } = process.cpuUsage(startUsage)
  return (user + system) / 1000
}

export async function measureWallMs(task) {
  const startTime = performance.now()
  await task()
  return performance.now() - startTime
}

/** Returns a row whose target is `baselineMs / ms >= minSpeedup`. Both times must be for the same task. */
export const createSpeedupRow = (label, ms, baselineMs, minSpeedup) => ({
  label,
  measured: `${formatNumber(baselineMs / ms)}× (${formatNumber(ms)} ms)`,
  baseline: `${formatNumber(baselineMs)} ms`,
  target: `≥ ${minSpeedup}×`,
  isMet: baselineMs / ms >= minSpeedup,
})

export const createUpperLimitRow = (label, value, limit, unit) => ({
  label,
  measured: `${formatNumber(value)} ${unit}`,
  target: `≤ ${limit} ${unit}`,
  isMet: value <= limit,
})

export const createLowerLimitRow = (label, value, limit, unit) => ({
  label,
  measured: `${formatNumber(value)} ${unit}`,
  target: `≥ ${limit} ${unit}`,
  isMet: value >= limit,
})
