import { isContinuation } from './characters'
import { byteAt, drop, lengthOf, Span } from './span'
import { commonPrefix } from './vector'

/** The length in bytes of the whole characters that both texts end with. */
export function commonSuffix(left: Span, right: Span): i32 {
  const limit = min(lengthOf(left), lengthOf(right))
  let count = 0
  while (
    count < limit &&
    byteAt(left, lengthOf(left) - 1 - count) == byteAt(right, lengthOf(right) - 1 - count)
  )
    count++
  while (count > 0 && isContinuation(byteAt(left, lengthOf(left) - count))) count--
  return count
}

export function equal(left: Span, right: Span): bool {
  return lengthOf(left) == lengthOf(right) && commonPrefix(left, right) == lengthOf(left)
}

/** `prefix` must be ASCII, as must every `string` in this file. */
export function startsWith(text: Span, prefix: string): bool {
  if (lengthOf(text) < prefix.length) return false
  for (let index = 0; index < prefix.length; index++)
    if (byteAt(text, index) != prefix.charCodeAt(index)) return false
  return true
}

export function endsWith(text: Span, suffix: string): bool {
  return (
    lengthOf(text) >= suffix.length &&
    startsWith(drop(text, lengthOf(text) - suffix.length), suffix)
  )
}

export function isText(text: Span, expected: string): bool {
  return lengthOf(text) == expected.length && startsWith(text, expected)
}
