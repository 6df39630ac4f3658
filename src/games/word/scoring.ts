export const MIN_WORD_LENGTH = 2
export const POINTS_PER_LETTER = 10
export const JOKER_COST = 5
export const HINT_COST = 10

export const getWordScore = (wordLength: number, usesJoker: boolean): number =>
  wordLength * POINTS_PER_LETTER - (usesJoker ? JOKER_COST : 0)

/** Returns the indices of the letters of `word` that have no tile left in `rack` (at most 31 tiles). */
export function findUnmatchedIndices(word: string, rack: string): number[] {
  const unmatchedIndices = []
  let usedTileMask = 0
  for (let index = 0; index < word.length; index++) {
    const charCode = word.charCodeAt(index)
    let tileIndex = 0
    while (
      tileIndex < rack.length &&
      (rack.charCodeAt(tileIndex) !== charCode || usedTileMask & (1 << tileIndex))
    )
      tileIndex++
    if (tileIndex < rack.length) usedTileMask |= 1 << tileIndex
    else unmatchedIndices.push(index)
  }
  return unmatchedIndices
}
