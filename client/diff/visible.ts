const NAMES: Record<string, string> = { '\ufeff': 'BOM', '\r': 'CR', '\n': 'LF' }

/** Control and direction characters would hide or reorder the text around them. */
export function visible(text: string): string {
  return text.replace(
    /(?!\t)[\p{Cc}\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]/gu,
    (character) => `‹${NAMES[character] ?? character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}›`,
  )
}
