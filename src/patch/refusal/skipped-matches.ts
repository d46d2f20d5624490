// Words the matches that a replacement leaves, for a refusal and for a note.

import type { LeftMatches } from '../../engine/index.ts'

export const LISTED_LINES = 5

const PLACES: Record<LeftMatches['reason'], string> = {
  'in-word': 'inside longer words',
  'in-number': 'inside longer numbers',
  'in-character': 'as part of a character with a mark, a selector or a joiner',
  'in-escape': 'as the letter of an escape',
  'in-new-text': 'inside the new text',
}

export function onLines(lines: number[]): string {
  const listed = lines.slice(0, LISTED_LINES).join(', ')
  return `on ${lines.length === 1 ? 'line' : 'lines'} ${listed}${lines.length > LISTED_LINES ? ', …' : ''}`
}

export const whereLeft = ({ reason, lines }: LeftMatches): string =>
  `${PLACES[reason]}, ${onLines(lines)}`
