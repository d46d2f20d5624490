import { allocate } from './arena'

/** A growing array in the arena. Only the tests' build checks its bounds. */
@unmanaged
export class List<T> {
  data: usize = 0
  length: i32 = 0
  private capacity: i32 = 0

  @inline at(index: i32): T {
    assert(u32(index) < u32(this.length))
    return load<T>(this.data + (usize(index) << alignof<T>()))
  }

  @inline set(index: i32, value: T): void {
    assert(u32(index) < u32(this.length))
    store<T>(this.data + (usize(index) << alignof<T>()), value)
  }

  @inline last(): T {
    return this.at(this.length - 1)
  }

  @inline push(value: T): void {
    if (this.length == this.capacity) this.reserve(max(2, this.capacity * 2))
    this.set(this.length++, value)
  }

  hasRoomFor(count: i32): bool {
    return this.length + count <= this.capacity
  }

  reserve(capacity: i32): void {
    if (capacity <= this.capacity) return
    const data = allocate(usize(capacity) << alignof<T>())
    if (this.length > 0) memory.copy(data, this.data, usize(this.length) << alignof<T>())
    this.data = data
    this.capacity = capacity
  }
}

/** In an ascending list, the index of the last value that is at most `value`, or -1. */
export function lastAtMost(list: List<i32>, value: i32): i32 {
  let low = 0
  let high = list.length
  while (low < high) {
    const middle = (low + high) >> 1
    const isAbove = list.at(middle) <= value
    low = select(middle + 1, low, isAbove)
    high = select(high, middle, isAbove)
  }
  return low - 1
}

/** A stable merge sort. `list` serves as its buffer, so use only the result afterwards. */
export function sortedBy<T>(list: List<T>, rank: (item: T) => i64): List<T> {
  const length = list.length
  let sorted = 1
  while (sorted < length && rank(list.at(sorted - 1)) <= rank(list.at(sorted))) sorted++
  if (sorted >= length) return list
  let source = list
  let target = new List<T>()
  target.reserve(length)
  for (let width = 1; width < length; width *= 2) {
    target.length = 0
    for (let start = 0; start < length; start += 2 * width) {
      const middle = min(start + width, length)
      const end = min(middle + width, length)
      let left = start
      let right = middle
      while (target.length < end) {
        const takesLeft =
          right == end || (left < middle && rank(source.at(left)) <= rank(source.at(right)))
        target.push(source.at(takesLeft ? left++ : right++))
      }
    }
    const merged = target
    target = source
    source = merged
  }
  return source
}
