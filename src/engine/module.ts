// The compiled WASM module.
// oxlint-disable-next-line typescript/triple-slash-reference -- an ambient module cannot be imported
/// <reference path="./binary.d.ts" />

import binary from 'virtual:engine-binary'

let compiled: WebAssembly.Module | undefined

function binaryBytes(): Uint8Array<ArrayBuffer> {
  // In a fresh process, the browser's way takes a millisecond or more.
  return globalThis.Buffer?.from(binary, 'base64') ?? Uint8Array.from(atob(binary), (character) => character.charCodeAt(0))
}

export function compiledEngine(): WebAssembly.Module {
  return (compiled ??= new WebAssembly.Module(binaryBytes()))
}

/** For a runtime that forbids compiling WASM from bytes. Takes the `WebAssembly.Module` of `dsh-apply-patch-wasm/engine.wasm`. */
export function init(module: object): void {
  if (!(module instanceof WebAssembly.Module))
    throw new TypeError('init takes the WebAssembly.Module of "dsh-apply-patch-wasm/engine.wasm"')
  compiled = module
}
