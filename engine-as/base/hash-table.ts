import { allocateZeroed } from './arena'

const SLOT_BYTES = 12

/** Packs two integers into one key. */
export function pair(high: u32, low: u32): u64 {
  return (u64(high) << 32) | low
}

/**
 * A hash table from 64-bit keys to non-zero values; 0 means absent. At most half full, with linear
 * probing.
 */
@unmanaged
export class HashTable {
  private slots: usize
  private bits: i32
  size: i32 = 0

  constructor(expected: i32) {
    const bits = 33 - clz(max(expected, 4))
    this.bits = bits
    this.slots = allocateZeroed(usize(SLOT_BYTES) << bits)
  }

  @inline get(key: u64): i32 {
    return load<i32>(this.slotOf(key), 8)
  }

  set(key: u64, value: i32): void {
    const slot = this.slotOf(key)
    if (load<i32>(slot, 8) == 0) this.size++
    store<u64>(slot, key)
    store<i32>(slot, value, 8)
    if (this.size * 2 > 1 << this.bits) this.double()
  }

  @inline private slotOf(key: u64): usize {
    let index = u32((key * 0x9e3779b97f4a7c15) >> (64 - this.bits))
    let slot = this.slots + index * SLOT_BYTES
    while (load<i32>(slot, 8) != 0 && load<u64>(slot) != key) {
      index = (index + 1) & ((1 << this.bits) - 1)
      slot = this.slots + index * SLOT_BYTES
    }
    return slot
  }

  private double(): void {
    const start = this.slots
    const end = start + (usize(SLOT_BYTES) << this.bits)
    this.slots = allocateZeroed(usize(SLOT_BYTES) << ++this.bits)
    this.size = 0
    for (let slot = start; slot < end; slot += SLOT_BYTES) {
      if (load<i32>(slot, 8) != 0) this.set(load<u64>(slot), load<i32>(slot, 8))
    }
  }
}
