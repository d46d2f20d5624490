import { memo, type ReactElement } from 'react'
import { markChanges } from './words.ts'

/** Control and direction characters would hide or reorder the text around them. */
function visible(text: string): string {
  return text.replace(
    /(?!\t)[\p{Cc}\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]/gu,
    (character) => `‹${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}›`,
  )
}

/** One line of a file, as text. With `against`, what that line lacks is marked. */
export const CodeLine = memo(function CodeLine({ text, against }: { text: string; against?: string }): ReactElement {
  const segments = against === undefined ? [{ text, isChanged: false }] : markChanges(text, against)
  return (
    <code>
      {segments.map((segment, index) =>
        segment.isChanged ? <mark key={index}>{visible(segment.text)}</mark> : visible(segment.text),
      )}
    </code>
  )
})
