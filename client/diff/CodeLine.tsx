import { memo, type ReactElement } from 'react'
import { visible } from './visible.ts'
import { markChanges } from './words.ts'

/** One line of a file, as text. With `against`, the words that the other line lacks are marked. */
export const CodeLine = memo(function CodeLine({
  text,
  against,
}: {
  text: string
  against?: string
}): ReactElement {
  const segments = markChanges(text, against)
  return (
    <code>
      {segments.map((segment, index) =>
        segment.isChanged ? (
          <mark key={index}>{visible(segment.text)}</mark>
        ) : (
          visible(segment.text)
        ),
      )}
    </code>
  )
})
