import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactElement, useState } from 'react'
import type { Translate } from '../locales.ts'

const PAGE = 10

/** A patch may name thousands of files, so a list of them grows only on request. */
export function Paged<T>({
  items,
  children: draw,
  t,
}: {
  items: T[]
  children: (item: T, index: number) => ReactElement
  t: Translate
}): ReactElement {
  const [shown, setShown] = useState(PAGE)
  return (
    <>
      {items.slice(0, shown).map(draw)}
      {items.length > shown && (
        <Button size="sm" onClick={() => setShown(shown + PAGE)}>
          {t('moreFiles', { count: Math.min(PAGE, items.length - shown), left: items.length - shown })}
        </Button>
      )}
    </>
  )
}
