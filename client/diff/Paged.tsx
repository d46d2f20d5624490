import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactElement, useState } from 'react'
import type { Translate } from '../locales.ts'

/** A patch may name thousands of files, so a list of them grows only on request. */
export function Paged<T>({
  items,
  page = 10,
  children: draw,
  t,
}: {
  items: T[]
  page?: number
  children: (item: T, index: number) => ReactElement
  t: Translate
}): ReactElement {
  const [shown, setShown] = useState(page)
  return (
    <>
      {items.slice(0, shown).map(draw)}
      {items.length > shown && (
        <Button size="sm" onClick={() => setShown(shown + page)}>
          {t('moreFiles', {
            count: Math.min(page, items.length - shown),
            left: items.length - shown,
          })}
        </Button>
      )}
    </>
  )
}
