export const SEED_RANGE = { min: 0, max: 2 ** 32 - 1 }

/** A bijective 32-bit hash, so that adjacent seeds produce unrelated states. */
function mixBits(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b)
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35)
  return value ^ (value >>> 16)
}

/**
 * The sfc32 generator. It is implemented here, not imported, because a seed must generate the same game
 * on every machine and in every release.
 */
export class Random {
  // A typed array keeps the state unboxed where JavaScript's small integers have only 31 bits.
  private readonly state = new Int32Array(4)

  /** Each `stream` of a `seed` is an independent sequence, for example one per game of an experiment. */
  constructor(seed: number, stream = 0) {
    this.state[0] = mixBits(seed)
    this.state[1] = mixBits(stream + 0x9e3779b9)
    this.state[2] = mixBits(this.state[0] ^ this.state[1])
    this.state[3] = 1
    for (let round = 0; round < 12; round++) this.nextUint32()
  }

  nextUint32(): number {
    const { state } = this
    const second = state[1]
    const third = state[2]
    const result = (state[0] + second + state[3]++) | 0
    state[0] = second ^ (second >>> 9)
    state[1] = third + (third << 3)
    state[2] = ((third << 21) | (third >>> 11)) + result
    return result >>> 0
  }

  /** Returns a uniformly distributed integer from 0 to `bound` − 1. `bound` must be from 1 to 2³². */
  nextInt(bound: number): number {
    if (bound <= 1) return 0
    const unusedBitCount = Math.clz32(bound - 1)
    for (;;) {
      const candidate = this.nextUint32() >>> unusedBitCount
      if (candidate < bound) return candidate
    }
  }

  pickItem<Item>(items: ArrayLike<Item>): Item {
    return items[this.nextInt(items.length)]
  }

  /** Shuffles `items` in place. With `count`, stops once the first `count` items are a uniform sample. */
  shuffle<List extends { length: number; [index: number]: unknown }>(
    items: List,
    count = items.length,
  ): List {
    for (let index = 0; index < count; index++) {
      const swapIndex = index + this.nextInt(items.length - index)
      const swappedItem = items[index]
      items[index] = items[swapIndex]
      items[swapIndex] = swappedItem
    }
    return items
  }
}
