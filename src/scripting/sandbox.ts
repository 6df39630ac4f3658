import variant from '@jitl/quickjs-wasmfile-release-sync'
import { fromBase64 } from '@exodus/bytes/base64.js'
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
} from 'quickjs-emscripten-core'
import { ok, err, type Result } from '@/core/result'
import { addMetering, type MeteringGlobals } from './metering'
import { SANDBOX_LIMITS, type RuntimeError, type ScriptHost, type ScriptRuntime } from './script-runtime'

const PAGES_PER_MEGABYTE = 16
/** An upper bound on the memory that QuickJS uses at startup. */
const STARTUP_MEMORY_BYTES = 8 * 2 ** 20
/** Small enough that QuickJS detects deep recursion before the host's stack overflows. */
const STACK_BYTES = 128 * 1024
/** QuickJS calls the interrupt handler once per this many jumps and calls. */
const STEPS_PER_INTERRUPT = 10_000
const FUEL_PER_STEP = 100
const MAX_FUEL = 2 ** 31 - 1
const SCRIPT_FILE_NAME = 'strategy.js'

/** The dynamic import puts the engine in one chunk that all workers share. */
async function compileEngine(): Promise<WebAssembly.Module> {
  const { default: dataUrl } = await import('@jitl/quickjs-wasmfile-release-sync/wasm?url&inline')
  return WebAssembly.compile(addMetering(fromBase64(dataUrl.split(',')[1])))
}

let compiledEngine: Promise<WebAssembly.Module> | undefined

/** A JavaScript engine with isolated memory. Scripts can access nothing but their `ScriptHost`. */
export class Sandbox implements ScriptRuntime {
  private host?: ScriptHost
  private remainingSteps = Infinity
  private isOutOfMemory = false
  private readonly entryPoint: QuickJSHandle
  private readonly snapshot: { memory: Int32Array; stackPointer: number }

  /** `prelude` is the source of a function that takes the host callback and returns the entry point. */
  static async create(prelude: string): Promise<Sandbox> {
    const module = await (compiledEngine ??= compileEngine())
    const pageCount = SANDBOX_LIMITS.memoryMegabytes * PAGES_PER_MEGABYTE
    const wasmMemory = new WebAssembly.Memory({ initial: pageCount, maximum: pageCount })
    let meteringGlobals!: MeteringGlobals
    const quickJs = await newQuickJSWASMModuleFromVariant(
      newVariant(variant, {
        wasmMemory,
        emscriptenModule: {
          async instantiateWasm(imports, onInstantiated) {
            const instance = await WebAssembly.instantiate(module, imports)
            meteringGlobals = instance.exports as unknown as MeteringGlobals
            meteringGlobals.fuel.value = MAX_FUEL
            onInstantiated(instance)
            return instance.exports
          },
        },
      }),
    )
    return new Sandbox(quickJs.newContext(), wasmMemory, meteringGlobals, prelude)
  }

  private constructor(
    private readonly context: QuickJSContext,
    private readonly memory: WebAssembly.Memory,
    private readonly meteringGlobals: MeteringGlobals,
    prelude: string,
  ) {
    context.runtime.setMaxStackSize(STACK_BYTES)
    context.runtime.setInterruptHandler(() => (this.remainingSteps -= STEPS_PER_INTERRUPT) < 0)
    // The memory is allocated at its maximum size, so a request to grow means that it is exhausted.
    memory.grow = () => {
      this.isOutOfMemory = true
      throw new RangeError('out of memory')
    }
    const hostFunction = context.newFunction('ask', (request, detail) => this.handleHostCall(request, detail))
    const preludeFunction = context.unwrapResult(context.evalCode(prelude, 'prelude.js'))
    this.entryPoint = context.unwrapResult(
      context.callFunction(preludeFunction, context.undefined, hostFunction),
    )
    const words = new Int32Array(memory.buffer, 0, STARTUP_MEMORY_BYTES / Int32Array.BYTES_PER_ELEMENT)
    const usedWords = words.slice(0, words.findLastIndex(Boolean) + 1)
    this.snapshot = { memory: usedWords, stackPointer: meteringGlobals.stackPointer.value }
  }

  /** Restores the memory snapshot, which clears the previous script even if it trapped, then runs `source`. */
  load(source: string, host: ScriptHost, maxSteps: number): Result<string, RuntimeError> {
    new Int32Array(this.memory.buffer).set(this.snapshot.memory)
    this.meteringGlobals.stackPointer.value = this.snapshot.stackPointer
    this.host = host
    return this.runWithLimits(maxSteps, () =>
      this.context.evalCode(source, SCRIPT_FILE_NAME, { type: 'global' }),
    )
  }

  call(argument: string, maxSteps: number): Result<string, RuntimeError> {
    const { context } = this
    return this.runWithLimits(maxSteps, () =>
      context
        .newString(argument)
        .consume((text) => context.callFunction(this.entryPoint, context.undefined, text)),
    )
  }

  private handleHostCall(request: QuickJSHandle, detail: QuickJSHandle): QuickJSHandle {
    const { context, meteringGlobals } = this
    if (this.remainingSteps < 0) return context.undefined
    // A trap here would be reported as a host error, so suspend metering and charge the steps afterwards.
    const fuel = meteringGlobals.fuel.value
    meteringGlobals.fuel.value = MAX_FUEL
    const requestArguments = [context.getString(request), context.getString(detail)] as const
    const { text, steps } = (this.host as ScriptHost).handleQuery(...requestArguments)
    const response = context.newString(text)
    this.remainingSteps -= steps
    meteringGlobals.fuel.value = fuel
    return response
  }

  private runWithLimits(
    maxSteps: number,
    evaluateCode: () => ReturnType<QuickJSContext['evalCode']>,
  ): Result<string, RuntimeError> {
    const { context, meteringGlobals } = this
    this.remainingSteps = maxSteps
    this.isOutOfMemory = false
    meteringGlobals.fuel.value = Math.min(maxSteps * FUEL_PER_STEP, MAX_FUEL)
    try {
      const result = evaluateCode()
      if (result.error) return err(this.toRuntimeError(context.dump(result.error)))
      if (this.remainingSteps < 0) return err({ kind: 'endless' })
      const text = context.typeof(result.value) === 'string' ? context.getString(result.value) : ''
      result.dispose()
      return ok(text)
    } catch (error) {
      if (this.isOutOfMemory) return err({ kind: 'memory' })
      if (meteringGlobals.fuel.value < 0) return err({ kind: 'endless' })
      return err(error instanceof RangeError ? { kind: 'recursion' } : this.toRuntimeError(String(error)))
    }
  }

  private toRuntimeError(thrown: unknown): RuntimeError {
    const { name, message, stack } = Object(thrown) as Record<string, unknown>
    const location = String(stack).split(`${SCRIPT_FILE_NAME}:`)[1]
    const line = location === undefined ? undefined : parseInt(location)
    if (this.isOutOfMemory || message === 'out of memory' || message === 'string too long') {
      return { kind: 'memory', line }
    }
    if (this.remainingSteps < 0) return { kind: 'endless', line }
    if (message === 'stack overflow') return { kind: 'recursion', line }
    const detail = typeof message === 'string' ? `${name}: ${message}` : String(JSON.stringify(thrown))
    return {
      kind: name === 'SyntaxError' ? 'syntax' : 'error',
      line,
      detail: detail.slice(0, SANDBOX_LIMITS.errorDetailLength),
    }
  }
}
