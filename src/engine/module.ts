// The compiled WASM module.
// oxlint-disable-next-line typescript/triple-slash-reference -- an ambient module cannot be imported
/// <reference path="./binary.d.ts" />

import binary from 'virtual:engine-binary'

let compiled: WebAssembly.Module | undefined

/** The text is a parameter because the bundler would repeat an imported one at each use. */
function decoded(base64: string): Uint8Array<ArrayBuffer> {
  // In a fresh process, the browser's way takes a millisecond or more.
  return (
    globalThis.Buffer?.from(base64, 'base64') ??
    Uint8Array.from(atob(base64), (character) => character.charCodeAt(0))
  )
}

export function compiledEngine(): WebAssembly.Module {
  return (compiled ??= new WebAssembly.Module(decoded(binary)))
}

/**
 * For a runtime that forbids compiling WASM from bytes. Takes the `WebAssembly.Module` of
 * `dsh-apply-patch-wasm/engine.wasm`.
 */
export function init(module: object): void {
  if (!(module instanceof WebAssembly.Module))
    throw new TypeError('init takes the WebAssembly.Module of "dsh-apply-patch-wasm/engine.wasm"')
  compiled = module
}
