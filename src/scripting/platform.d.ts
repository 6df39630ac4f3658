declare module '@jitl/quickjs-wasmfile-release-sync/wasm?url&inline' {
  const dataUrl: string
  export default dataUrl
}

// Node has WebAssembly, but TypeScript declares it only in the DOM library.
declare namespace WebAssembly {
  interface Memory {
    readonly buffer: ArrayBuffer
    grow(pageCount: number): number
  }
  const Memory: new (descriptor: { initial: number; maximum: number }) => Memory
  function compile(bytes: Uint8Array): Promise<Module>
  function instantiate(module: Module, imports: Imports): Promise<Instance>
}
