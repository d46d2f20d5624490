// engine-as/file/split.ts without SIMD: the plain loop. It is compiled in that file's place, only to measure what SIMD buys.

import { CR, lengthOf, LF, Span, unitAt } from '../base/span'

export enum Seen {
  Lf = 1,
  LoneCr = 2,
}

export let seenBySplit = 0

export function splitLines(text: Span, mayContinue: bool, starts: usize, limit: i32): i32 {
  const length = lengthOf(text)
  let count = 0
  seenBySplit = 0
  for (let index = 0; index < length; index++) {
    const unit = unitAt(text, index)
    if (unit > CR) continue
    const isLoneCr = unit == CR && (index + 1 < length ? unitAt(text, index + 1) != LF : !mayContinue)
    if (unit != LF && !isLoneCr) continue
    seenBySplit |= isLoneCr ? Seen.LoneCr : Seen.Lf
    store<i32>(starts + (usize(count++) << 2), index + 1)
    if (count == limit) break
  }
  return count
}
