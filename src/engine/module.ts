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
