// Finds the line starts in a window. The plain loop would be:
//
//   for each byte: if it is LF, or a CR that no LF follows, a line starts after it.
//
// Here 64 bytes at a time become one bit each, and the starts are read off the bits.

import { CR, LF } from '../base/ascii'
import { addressOf, byteAt, lengthOf, Span } from '../base/span'

const BLOCK = 64

export enum Contains {
  Lf = 1,
  LoneCr = 2,
  BeyondAscii = 4,
}

/** `Contains` flags for the last text that was split. */
export let lastSplitContains = 0

function holdsCr(a: v128, b: v128, c: v128, d: v128): bool {
  const cr = i8x16.splat(i8(CR))
  return v128.any_true(
    v128.or(v128.or(i8x16.eq(a, cr), i8x16.eq(b, cr)), v128.or(i8x16.eq(c, cr), i8x16.eq(d, cr))),
  )
}

function bitsOf(a: v128, b: v128, c: v128, d: v128, byte: i32): u64 {
  const wanted = i8x16.splat(i8(byte))
  const low = i8x16.bitmask(i8x16.eq(a, wanted)) | (i8x16.bitmask(i8x16.eq(b, wanted)) << 16)
  const high = i8x16.bitmask(i8x16.eq(c, wanted)) | (i8x16.bitmask(i8x16.eq(d, wanted)) << 16)
  return (u64(u32(high)) << 32) | u32(low)
}

/**
 * Writes to `starts` the offset after each line ending, and gives their number, which may exceed
 * `limit` by one block's worth. One block of bytes after `text` is overwritten.
 */
export function splitLines(text: Span, mayContinue: bool, starts: usize, limit: i32): i32 {
  const length = lengthOf(text)
  // A CR at the very end may be half of a CRLF, so it is left to the next window.
  const end = mayContinue && byteAt(text, length - 1) == CR ? length - 1 : length
  memory.fill(addressOf(text) + end, 0, BLOCK + 1)
  let count = 0
  let allFeeds: u64 = 0
  let loneCrs: u64 = 0
  let allBytes = i8x16.splat(0)
  for (let offset = 0; offset < end && count < limit; offset += BLOCK) {
    const address = addressOf(text) + offset
    const a = v128.load(address)
    const b = v128.load(address, 16)
    const c = v128.load(address, 32)
    const d = v128.load(address, 48)
    allBytes = v128.or(allBytes, v128.or(v128.or(a, b), v128.or(c, d)))
    let endings = bitsOf(a, b, c, d, LF)
    allFeeds |= endings
    if (holdsCr(a, b, c, d)) {
      const beforeFeeds = (endings >> 1) | (u64(load<u8>(address, BLOCK) == LF) << 63)
      const lone = bitsOf(a, b, c, d, CR) & ~beforeFeeds
      loneCrs |= lone
      endings |= lone
    }
    const total = count + i32(popcnt(endings))
    // Four starts are stored at a time, needed or not. A loop with one turn for each line would be
    // mispredicted at nearly every block.
    do {
      const slot = starts + (usize(count) << 2)
      store<i32>(slot, offset + 1 + i32(ctz(endings)))
      store<i32>(slot, offset + 1 + i32(ctz((endings &= endings - 1))), 4)
      store<i32>(slot, offset + 1 + i32(ctz((endings &= endings - 1))), 8)
      store<i32>(slot, offset + 1 + i32(ctz((endings &= endings - 1))), 12)
      endings &= endings - 1
      count += 4
    } while (count < total)
    count = total
  }
  lastSplitContains = (allFeeds != 0 ? Contains.Lf : 0) | (loneCrs != 0 ? Contains.LoneCr : 0)
  if (i8x16.bitmask(allBytes) != 0) lastSplitContains |= Contains.BeyondAscii
  return count
}
