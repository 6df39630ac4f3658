const INITIAL_CAPACITY = 64
const SHIP_COUNTS_BITS = 8
const SHIP_COUNTS_MASK = 255

/** Hash table that indexes the distinct sweep states at one cell. `Map` is several times slower. */
export class Layer {
  size = 0
  skylines = new Int32Array(INITIAL_CAPACITY)
  shipCountsByState = new Uint8Array(INITIAL_CAPACITY)
  /**
   * Open addressing, two integers per slot: the skyline, then the state index packed with its ship counts.
   * No state has zero ships left, so a slot whose second integer is 0 is free.
   */
  private slots = new Int32Array(INITIAL_CAPACITY * 4)

  /** Returns the index of the state, inserting it if it is new. */
  getOrInsert(skyline: number, shipCounts: number): number {
    const { slots } = this
    const slotMask = slots.length - 2
    const hash = Math.imul(skyline ^ Math.imul(shipCounts, 0x85ebca6b), 0x9e3779b1)
    let slot = (hash >>> Math.clz32(slotMask)) & slotMask
    for (let entry; (entry = slots[slot + 1]) !== 0; slot = (slot + 2) & slotMask) {
      if (slots[slot] === skyline && (entry & SHIP_COUNTS_MASK) === shipCounts)
        return entry >> SHIP_COUNTS_BITS
    }
    const stateIndex = this.size++
    slots[slot] = skyline
    slots[slot + 1] = (stateIndex << SHIP_COUNTS_BITS) | shipCounts
    this.skylines[stateIndex] = skyline
    this.shipCountsByState[stateIndex] = shipCounts
    if (this.size === this.skylines.length) this.grow()
    return stateIndex
  }

  /** Removes all states but keeps the capacity, so that another cell can reuse the layer. */
  clear(): void {
    this.slots.fill(0)
    this.size = 0
  }

  private grow(): void {
    const { skylines, shipCountsByState, size } = this
    this.skylines = new Int32Array(size * 2)
    this.shipCountsByState = new Uint8Array(size * 2)
    this.slots = new Int32Array(this.slots.length * 2)
    this.size = 0
    for (let stateIndex = 0; stateIndex < size; stateIndex++)
      this.getOrInsert(skylines[stateIndex], shipCountsByState[stateIndex])
  }
}
