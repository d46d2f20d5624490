// What the user has put into the preview. It outlives the card, because Escape closes DSH's settings at a touch.

import { useEffect, useState } from 'react'
import type { Source } from '../worker/protocol.ts'
import { EXAMPLE_FILES, EXAMPLES } from './examples.ts'
import { sourceOf } from './sources.ts'
import { fitsTextBox, MAX_CHARACTERS } from './TextBox.tsx'

export interface Draft {
  patch: string | Blob
  /** What the text box shows. A patch file is shown if it fits, but its own bytes count until it is edited. */
  patchText: string | undefined
  sources: Source[]
  setPatch(patch: string | Blob): void
  setSources(sources: Source[]): void
}

export const exampleSources = (): Source[] => Object.entries(EXAMPLE_FILES).map(([path, text]) => sourceOf(path, text))

let kept: Pick<Draft, 'patch' | 'sources'> = { patch: EXAMPLES.basic, sources: exampleSources() }

export function useDraft(): Draft {
  const [patch, setPatch] = useState(kept.patch)
  const [sources, setSources] = useState(kept.sources)
  const [read, setRead] = useState<{ file: Blob; text: string }>()
  useEffect(() => {
    kept = { patch, sources }
  }, [patch, sources])
  useEffect(() => {
    if (typeof patch === 'string' || patch.size > MAX_CHARACTERS) return
    void patch.text().then((text) => fitsTextBox(text) && setRead({ file: patch, text }))
  }, [patch])
  const patchText = typeof patch === 'string' ? patch : read?.file === patch ? read.text : undefined
  return { patch, patchText, sources, setPatch, setSources }
}
