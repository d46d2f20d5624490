import { equal } from '../base/compare'
import { List } from '../base/list'
import { Span } from '../base/span'
import { pair, HashTable } from '../base/table'
import { hashOf } from '../base/vector'

/** Numbers distinct keys from 1. */
@unmanaged
export class Dictionary {
  private keys: List<Span> = new List<Span>()
  private symbols: HashTable

  constructor(expected: i32) {
    this.symbols = new HashTable(expected)
  }

  /** 0 for an unknown key, unless `adds`. */
  symbolOf(key: Span, adds: bool): i32 {
    // Keys whose hashes collide are filed under the same hash with a rising high half.
    let slot = pair(0, hashOf(key))
    let symbol = this.symbols.get(slot)
    while (symbol != 0 && !equal(this.keys.at(symbol - 1), key))
      symbol = this.symbols.get((slot += pair(1, 0)))
    if (symbol != 0 || !adds) return symbol
    this.keys.push(key)
    this.symbols.set(slot, this.keys.length)
    return this.keys.length
  }
}
