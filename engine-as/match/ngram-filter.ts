// Rules out the lines that contain none of some fragments. It knows every n-gram of the fragments.
// A line that contains a fragment has one of those at a multiple of `stride`, so only such offsets
// are tested.

import { allocateZeroed } from '../base/arena'
import { List } from '../base/list'
import { addressOf, lengthOf, Span } from '../base/span'

/** An n-gram is one 64-bit load. Longer ones are rarer in the file, but make the stride shorter. */
const MAX_NGRAM_BYTES = 8
/** With fewer slots for each n-gram, collisions alone would let most lines through. */
const SLOTS_PER_NGRAM = 64
const MAX_SLOTS = 1 << 20

@unmanaged
export class NGramFilter {
  private slots: usize = 0
  private shift: i32 = 0
  private width: i32 = 0
  private stride: i32 = 0

  constructor(fragments: List<Span>) {
    let shortest = i32.MAX_VALUE >> 1
    let bytes = 1
    for (let index = 0; index < fragments.length; index++) {
      shortest = min(shortest, lengthOf(fragments.at(index)))
      bytes += lengthOf(fragments.at(index))
    }
    this.width = min(shortest - shortest / 3, MAX_NGRAM_BYTES)
    this.stride = shortest - this.width + 1
    const bits = 32 - clz(min(bytes, MAX_SLOTS / SLOTS_PER_NGRAM) * SLOTS_PER_NGRAM - 1)
    this.shift = 64 - bits
    this.slots = allocateZeroed(1 << bits)
    for (let index = 0; index < fragments.length; index++) this.add(fragments.at(index))
  }

  private add(fragment: Span): void {
    for (let index = 0; index + this.width <= lengthOf(fragment); index++)
      store<bool>(this.slotOf(fragment, index), true)
  }

  mayBeIn(line: Span): bool {
    for (let index = this.stride - 1; index + this.width <= lengthOf(line); index += this.stride)
      if (load<bool>(this.slotOf(line, index))) return true
    return false
  }

  @inline private slotOf(text: Span, index: i32): usize {
    const ngram = load<u64>(addressOf(text) + index) << (64 - 8 * this.width)
    return this.slots + usize(((ngram ^ (ngram >> 32)) * 0x9e3779b97f4a7c15) >> this.shift)
  }
}
