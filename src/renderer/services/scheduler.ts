const DEFAULT_CHUNK_SIZE = 500

/** Yields to the event loop for input and rendering. Unlike `setTimeout`, adds no minimum delay. */
export const yieldToMain = (): Promise<void> => scheduler.postTask(() => {})

/** Calls `mapChunk` on each `chunkSize` items, each call in a separate task, and returns the results. */
export async function mapInChunks<Item, ChunkResult>(
  items: readonly Item[],
  mapChunk: (chunk: Item[]) => ChunkResult,
  chunkSize = DEFAULT_CHUNK_SIZE,
): Promise<Awaited<ChunkResult>[]> {
  const results: Awaited<ChunkResult>[] = []
  for (let startIndex = 0; startIndex < items.length; startIndex += chunkSize) {
    await yieldToMain()
    results.push(await mapChunk(items.slice(startIndex, startIndex + chunkSize)))
  }
  return results
}
