import { Random } from '@/core/random'

/** Returns a random seed or, if `OYUN_SANDIGI_SEED` is set, the next seed of the sequence that it selects. */
export function generateSeed(): number {
  if (!globalThis.injectedSeed) return crypto.getRandomValues(new Uint32Array(1))[0]
  // The index is in `sessionStorage`, so that a reload continues the sequence instead of repeating it.
  const seedIndex = Number(sessionStorage.getItem('seedIndex'))
  sessionStorage.setItem('seedIndex', String(seedIndex + 1))
  return new Random(Number(globalThis.injectedSeed), seedIndex).nextUint32()
}
