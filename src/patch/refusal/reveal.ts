// Makes invisible differences visible.

import { clip, commonPrefixLength } from '../../engine/index.ts'

/**
 * Invisible characters. The pattern is compiled only for a refusal, since Unicode classes are slow
 * to load.
 */
const UNSEEN = String.raw`[\p{Cc}\p{Cf}\p{Z}]`

const SHORT = 200

export const codePoint = (character: string): string =>
  `U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}`

/** The characters that could steer a terminal, end a line or reverse its direction. */
// oxlint-disable-next-line no-control-regex -- they are what it is for
const CONTROLS = /[\0-\x08\n-\x1f\x7f-\x9f\u200e\u200f\u2028-\u202e\u2066-\u2069]/g

export const replaceControls = (text: string, spell: (character: string) => string): string =>
  text.replace(CONTROLS, spell)

/**
 * Spells out the control characters in one line of output, which may hold a path or a file's text.
 */
export function escapeControls(line: string): string {
  return replaceControls(line, (character) => `<${codePoint(character)}>`)
}

/** Quotes a text, so that space at either end shows, and spells out what cannot be seen. */
export function reveal(text: string): string {
  const shown = text.replace(new RegExp(UNSEEN, 'gu'), (character) =>
    character === ' ' ? ' ' : `<${nameOf(character)}>`,
  )
  return `"${shown}"`
}

export function revealShort(text: string): string {
  return reveal(clip(text, SHORT))
}

/**
 * Names the first differing characters unless both are ASCII, since the eye may take one for the
 * other.
 */
export function lookalikeNote(expected: string, actual: string): string[] {
  const index = commonPrefixLength(expected, actual)
  const [left, right] = [expected, actual].map((text) => /^./su.exec(text.slice(index))?.[0])
  if (!left || !right || (left <= '\x7f' && right <= '\x7f') || !(left + right).isWellFormed())
    return []
  return [`    (the patch has ${codePoint(left)} where the file has ${codePoint(right)})`]
}

function nameOf(character: string): string {
  return character === '\t' ? 'TAB' : codePoint(character)
}
