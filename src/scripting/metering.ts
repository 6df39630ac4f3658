// QuickJS calls its interrupt handler only between script steps, so one call such as `hugeArray.sort()`
// could run for hours. This module instruments its WebAssembly to consume fuel in every loop and bulk
// memory operation, and to trap when fuel runs out. This limit needs neither a clock nor a second thread.

const SECTION = { globals: 6, exports: 7, code: 10 }
const HEADER_LENGTH = 8
const OP = { unreachable: 0x00, loop: 0x03, if: 0x04, end: 0x0b, branchTable: 0x0e, prefix: 0xfc }
const GLOBAL = { get: 0x23, set: 0x24, exportKind: 3 }
const I32 = { type: 0x7f, const: 0x41, lessThan: 0x48, subtract: 0x6b, shiftRight: 0x76 }
const NO_RESULT = 0x40
const MEMORY_COPY = 10
const MEMORY_FILL = 11
/** The index of the stack pointer, which is Emscripten's first global. */
const STACK_POINTER_INDEX = 0

/** The globals that `addMetering` adds to a module's exports. */
export interface MeteringGlobals {
  readonly fuel: { value: number }
  readonly stackPointer: { value: number }
}

class ByteReader {
  position = 0
  constructor(readonly bytes: Uint8Array) {}

  get isAtEnd(): boolean {
    return this.position >= this.bytes.length
  }

  /** Reads an unsigned LEB128 integer. */
  readLeb128(): number {
    let value = 0
    for (let scale = 1; ; scale *= 128) {
      const byte = this.bytes[this.position++]
      value += (byte & 127) * scale
      if (byte < 128) return value
    }
  }

  skipLeb128(count: number): void {
    for (let remaining = count; remaining > 0; remaining--) this.readLeb128()
  }

  readBytes(length = this.bytes.length - this.position): Uint8Array {
    return this.bytes.subarray(this.position, (this.position += length))
  }
}

const encodeLeb128 = (value: number): number[] =>
  value < 128 ? [value] : [(value & 127) | 128, ...encodeLeb128(value >>> 7)]

function concatBytes(parts: ArrayLike<number>[]): Uint8Array<ArrayBuffer> {
  const joined = new Uint8Array(parts.reduce((length, part) => length + part.length, 0))
  let position = 0
  for (const part of parts) {
    joined.set(part, position)
    position += part.length
  }
  return joined
}

const addLengthPrefix = (bytes: ArrayLike<number>) => concatBytes([encodeLeb128(bytes.length), bytes])

function skipOperands(opcode: number, code: ByteReader): void {
  const isOpcodeInRange = (first: number, last: number) => opcode >= first && opcode <= last
  const isBlockOrJump = isOpcodeInRange(0x02, 0x04) || isOpcodeInRange(0x0c, 0x0d) || opcode === 0x10
  if (isBlockOrJump || isOpcodeInRange(0x20, 0x26) || isOpcodeInRange(0x3f, 0x42)) code.skipLeb128(1)
  else if (opcode === 0x11 || isOpcodeInRange(0x28, 0x3e)) code.skipLeb128(2)
  else if (opcode === OP.branchTable) code.skipLeb128(code.readLeb128() + 1)
  else if (opcode === 0x43) code.readBytes(4)
  else if (opcode === 0x44) code.readBytes(8)
}

function instrumentFunction(body: Uint8Array, fuelIndex: number): Uint8Array {
  const lengthIndex = fuelIndex + 1
  const emitFuelDecrement = (amount: number[]) => [
    GLOBAL.get,
    fuelIndex,
    ...amount,
    I32.subtract,
    GLOBAL.set,
    fuelIndex,
  ]
  const trapIfEmpty = [
    GLOBAL.get,
    fuelIndex,
    I32.const,
    0,
    I32.lessThan,
    OP.if,
    NO_RESULT,
    OP.unreachable,
    OP.end,
  ]
  const code = new ByteReader(body)
  const parts: ArrayLike<number>[] = []
  let copiedLength = 0
  const insertCode = (position: number, instructions: number[]) => {
    parts.push(body.subarray(copiedLength, position), instructions)
    copiedLength = position
  }

  code.skipLeb128(2 * code.readLeb128())
  while (!code.isAtEnd) {
    const start = code.position
    const opcode = body[code.position++]
    skipOperands(opcode, code)
    if (opcode === OP.loop) insertCode(code.position, [...emitFuelDecrement([I32.const, 1]), ...trapIfEmpty])
    if (opcode !== OP.prefix) continue
    const operation = code.readLeb128()
    if (operation !== MEMORY_COPY && operation !== MEMORY_FILL) continue
    code.skipLeb128(operation === MEMORY_COPY ? 2 : 1)
    const perSixteenBytes = [GLOBAL.get, lengthIndex, I32.const, 4, I32.shiftRight]
    insertCode(start, [
      GLOBAL.set,
      lengthIndex,
      ...emitFuelDecrement(perSixteenBytes),
      GLOBAL.get,
      lengthIndex,
    ])
  }
  return concatBytes([...parts, body.subarray(copiedLength)])
}

export function addMetering(wasm: Uint8Array): Uint8Array<ArrayBuffer> {
  const module = new ByteReader(wasm)
  const parts: ArrayLike<number>[] = [module.readBytes(HEADER_LENGTH)]
  const counterGlobal = [I32.type, 1, I32.const, 0, OP.end]
  const encodeExport = (name: keyof MeteringGlobals, index: number) =>
    concatBytes([addLengthPrefix(new TextEncoder().encode(name)), [GLOBAL.exportKind, index]])
  let fuelIndex = 0

  while (!module.isAtEnd) {
    const sectionId = module.readLeb128()
    const section = new ByteReader(module.readBytes(module.readLeb128()))
    const appendEntries = (...entries: ArrayLike<number>[]) =>
      [
        encodeLeb128(section.readLeb128() + entries.length),
        section.readBytes(),
        ...entries,
      ] as ArrayLike<number>[]
    let content: ArrayLike<number>[] = [section.bytes]
    if (sectionId === SECTION.globals) {
      fuelIndex = new ByteReader(section.bytes).readLeb128()
      content = appendEntries(counterGlobal, counterGlobal)
    } else if (sectionId === SECTION.exports) {
      content = appendEntries(
        encodeExport('fuel', fuelIndex),
        encodeExport('stackPointer', STACK_POINTER_INDEX),
      )
    } else if (sectionId === SECTION.code) {
      content = [encodeLeb128(section.readLeb128())]
      while (!section.isAtEnd)
        content.push(addLengthPrefix(instrumentFunction(section.readBytes(section.readLeb128()), fuelIndex)))
    }
    parts.push([sectionId], addLengthPrefix(concatBytes(content)))
  }
  return concatBytes(parts)
}
