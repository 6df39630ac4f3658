/** Sorts `items` best first and adds a `rank`. Ties keep their order and share a rank: 1, 2, 2, 4. */
export function assignRanks<Item>(items: readonly Item[], compare: (first: Item, second: Item) => number) {
  let rank = 0
  return [...items].sort(compare).map((item, index, sorted) => {
    if (index === 0 || compare(sorted[index - 1], item) !== 0) rank = index + 1
    return { ...item, rank }
  })
}
