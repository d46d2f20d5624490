// The ASCII characters and classes that the engine looks for. A `byte` may also be the -1 that
// `firstByte` and `lastByte` give for an empty span.

export const TAB = 0x09
export const LF = 0x0a
export const CR = 0x0d
export const SPACE = 0x20
export const QUOTE = 0x22
export const HASH = 0x23
export const DOLLAR = 0x24
export const APOSTROPHE = 0x27
export const OPEN_ROUND = 0x28
export const STAR = 0x2a
export const PLUS = 0x2b
export const COMMA = 0x2c
export const MINUS = 0x2d
export const DOT = 0x2e
export const SLASH = 0x2f
export const ZERO = 0x30
export const COLON = 0x3a
export const SEMICOLON = 0x3b
export const LESS_THAN = 0x3c
export const EQUALS = 0x3d
export const OPEN_SQUARE = 0x5b
export const BACKSLASH = 0x5c
export const CLOSE_SQUARE = 0x5d
export const UNDERSCORE = 0x5f
export const BACKTICK = 0x60
export const OPEN_BRACE = 0x7b
export const CLOSE_BRACE = 0x7d

const UPPER_A = 0x41
const LOWER_A = 0x61

/** Setting this bit turns a letter into lower case. */
export const LOWER_CASE_BIT = 0x20

export function isDigit(byte: i32): bool {
  return u32(byte - ZERO) < 10
}

/** In lower case, as git writes a hash. */
export function isHexDigit(byte: i32): bool {
  return isDigit(byte) || u32(byte - LOWER_A) < 6
}

export function isUpperCase(byte: i32): bool {
  return u32(byte - UPPER_A) < 26
}

export function isLowerCase(byte: i32): bool {
  return u32(byte - LOWER_A) < 26
}

export function isAsciiLetter(byte: i32): bool {
  return isLowerCase(byte | LOWER_CASE_BIT)
}

export function isAsciiLetterOrDigit(byte: i32): bool {
  return isAsciiLetter(byte) || isDigit(byte)
}

export function isInAsciiWord(byte: i32): bool {
  return byte == UNDERSCORE || isAsciiLetterOrDigit(byte)
}

export function isOneOf(byte: i32, choices: string): bool {
  for (let index = 0; index < choices.length; index++)
    if (choices.charCodeAt(index) == byte) return true
  return false
}
