import { codePoint, spelled } from '../../src/patch/refusal/reveal.ts'

const NAMES: Record<string, string> = { '\ufeff': 'BOM', '\r': 'CR', '\n': 'LF' }

const spell = (character: string): string =>
  `‹${NAMES[character] ?? codePoint(character).slice('U+'.length)}›`

/** On a page, a character without width can also hide a change. */
export function visible(text: string): string {
  return spelled(text, spell).replace(/[\u200b\u2060-\u2065\ufeff]/g, spell)
}
