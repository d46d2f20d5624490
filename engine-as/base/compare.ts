import { firstUnit, lengthOf, literal, Span, unitAt } from './span'
import { commonPrefix } from './vector'

export function commonSuffix(left: Span, right: Span): i32 {
  const limit = min(lengthOf(left), lengthOf(right))
  let count = 0
  while (count < limit && unitAt(left, lengthOf(left) - 1 - count) == unitAt(right, lengthOf(right) - 1 - count)) count++
  return count
}

export function equal(left: Span, right: Span): bool {
  return lengthOf(left) == lengthOf(right) && commonPrefix(left, right) == lengthOf(left)
}

export function startsWith(text: Span, prefix: string): bool {
  return firstUnit(text) == firstUnit(literal(prefix)) && commonPrefix(text, literal(prefix)) == prefix.length
}

export function endsWith(text: Span, suffix: string): bool {
  return commonSuffix(text, literal(suffix)) == suffix.length
}

export function isText(text: Span, expected: string): bool {
  return equal(text, literal(expected))
}
