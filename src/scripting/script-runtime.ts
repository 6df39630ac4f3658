import type { Result } from '@/core/result'

export const SANDBOX_LIMITS = {
  memoryMegabytes: 64,
  /** The maximum length of `RuntimeError.detail`. */
  errorDetailLength: 300,
}

export const RUNTIME_ERROR_KINDS = ['syntax', 'error', 'endless', 'memory', 'recursion'] as const

/** An exception that a script threw, or a limit that it exceeded. */
export interface RuntimeError {
  readonly kind: (typeof RUNTIME_ERROR_KINDS)[number]
  readonly line?: number
  /** The JavaScript engine's error message. */
  readonly detail?: string
}

export interface ScriptHost {
  /** The returned `steps` is deducted from the script's step budget. */
  handleQuery(query: string, argument: string): { text: string; steps: number }
}

/** Executes a script. Only strings cross the boundary. */
export interface ScriptRuntime {
  load(source: string, host: ScriptHost, stepLimit: number): Result<string, RuntimeError>
  call(argument: string, stepLimit: number): Result<string, RuntimeError>
}
