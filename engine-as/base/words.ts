import { lengthOf, Span, unitAt } from './span'

/** Beyond ASCII, all but the blocks of punctuation and symbols count as letters. */
export function isLetterOrDigit(unit: i32): bool {
  if (unit < 0x80) return u32((unit | 0x20) - 0x61) < 26 || u32(unit - 0x30) < 10
  return unit >= 0xc0 && (unit < 0x2000 || unit >= 0x3040)
}

export function isWorded(text: Span): bool {
  for (let index = 0; index < lengthOf(text); index++) if (isLetterOrDigit(unitAt(text, index))) return true
  return false
}

export function isOneOf(unit: i32, units: string): bool {
  for (let index = 0; index < units.length; index++) if (units.charCodeAt(index) == unit) return true
  return false
}
