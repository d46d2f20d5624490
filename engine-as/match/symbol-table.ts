import { equal } from '../base/compare'
import { List } from '../base/list'
import { Span } from '../base/span'
import { pair, HashTable } from '../base/hash-table'
import { hashOf } from '../base/vector'

/** Numbers distinct keys from 1. */
@unmanaged
export class SymbolTable {
  private keys: List<Span> = new List<Span>()
  private symbols: HashTable

  constructor(expected: i32) {
    this.symbols = new HashTable(expected)
  }

  /** The number of `key`, or 0 if it has none. */
  get(key: Span): i32 {
    return this.symbols.get(inline.always(this.slotOf(key)))
  }

  has(key: Span): bool {
    return this.get(key) != 0
  }

  /** Gives `key` the next number, unless it has one. Its text must outlive the table. */
  add(key: Span): i32 {
    const slot = this.slotOf(key)
    if (this.symbols.get(slot) == 0) {
      this.keys.push(key)
      this.symbols.set(slot, this.keys.length)
    }
    return this.symbols.get(slot)
  }

  /** Keys whose hashes collide are filed under the same hash with a rising high half. */
  private slotOf(key: Span): u64 {
    let slot = pair(0, hashOf(key))
    let symbol = this.symbols.get(slot)
    while (symbol != 0 && !equal(this.keys.at(symbol - 1), key))
      symbol = this.symbols.get((slot += pair(1, 0)))
    return slot
  }
}
