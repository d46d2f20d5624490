import { codePoint, replaceControls } from '../../src/patch/refusal/reveal.ts'

const NAMES: Record<string, string> = { '\ufeff': 'BOM', '\r': 'CR', '\n': 'LF' }

const spell = (character: string): string =>
  `‹${NAMES[character] ?? codePoint(character).slice('U+'.length)}›`

/** Spells out control characters, and those without width, which could hide a change on a page. */
export function visible(text: string): string {
  return replaceControls(text, spell).replace(/[\u200b\u2060-\u2065\ufeff]/g, spell)
}
