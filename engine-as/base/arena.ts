// The allocator behind every `new`. Nothing is freed on its own, so there is no collector:
//
//   | static data | the patch and its operations | one file's working data | spare |
//                 ^ __heap_base                  ^ a mark                  ^ top

import { Halt } from '../protocol'
import { halt } from './host'

/** Vector loads may run past the end of what they scan, but never past the end of memory. */
const SPARE_BYTES: u64 = 256
const MAX_BYTES: u64 = 0xffff0000

let top: usize = __heap_base

export function allocate(bytes: usize): usize {
  const start = (top + 7) & ~7
  if (u64(start) + bytes + SPARE_BYTES > u64(memory.size()) << 16)
    grow(u64(start) + bytes + SPARE_BYTES)
  top = start + bytes
  return start
}

function grow(needed: u64): void {
  // Growing is slow, so take a sixteenth more than is needed.
  const pages = i32(min(needed + (needed >> 4), MAX_BYTES) >> 16) + 1
  if (needed > MAX_BYTES || memory.grow(pages - memory.size()) < 0) halt(Halt.OutOfMemory)
}

export function allocateZeroed(bytes: usize): usize {
  const start = allocate(bytes)
  memory.fill(start, 0, bytes)
  return start
}

export function mark(): usize {
  return top
}

/** Frees all that was allocated since `mark()` gave this position. */
export function releaseTo(position: usize): void {
  top = position
}
