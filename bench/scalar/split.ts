// engine-as/file/split.ts without SIMD: the plain loop. It is compiled in that file's place, only
// to measure what SIMD buys.

import { CR, LF } from '../../engine-as/base/ascii'
import { byteAt, lengthOf, Span } from '../../engine-as/base/span'

export enum Contains {
  Lf = 1,
  LoneCr = 2,
  BeyondAscii = 4,
}

export let lastSplitContains = 0

export function splitLines(text: Span, mayContinue: bool, starts: usize, limit: i32): i32 {
  const length = lengthOf(text)
  let count = 0
  let allBytes = 0
  lastSplitContains = 0
  for (let index = 0; index < length; index++) {
    const byte = byteAt(text, index)
    allBytes |= byte
    if (byte > CR) continue
    const isLoneCr =
      byte == CR && (index + 1 < length ? byteAt(text, index + 1) != LF : !mayContinue)
    if (byte != LF && !isLoneCr) continue
    lastSplitContains |= isLoneCr ? Contains.LoneCr : Contains.Lf
    store<i32>(starts + (usize(count++) << 2), index + 1)
    if (count == limit) break
  }
  if (allBytes >= 0x80) lastSplitContains |= Contains.BeyondAscii
  return count
}
