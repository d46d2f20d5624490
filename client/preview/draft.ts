// What the user has put into the preview. It outlives the dialog, because Escape closes that at a touch.

import { useEffect, useMemo, useState } from 'react'
import { MAX_PATCH_BYTES } from '../../src/patch/limits.ts'
import { EXAMPLE_FILES, type ExampleName, EXAMPLES } from './examples.ts'
import type { Folder } from './folder.ts'
import type { Sources } from './sources.ts'

/** A Blob is a file that cannot be shown as text, and is left to the engine to refuse. */
export type PatchText = string | Blob

interface State {
  patch: PatchText
  /** The patch was made from an example, by edits that left some of it. */
  isFromExample: boolean
  sources: Sources
}

export interface Draft {
  patch: PatchText
  sources: Sources
  edit(patch: PatchText, replacesAll: boolean): void
  load(file: Blob): Promise<void>
  showExample(name: ExampleName): void
  chooseFolder(folder: Folder): void
  changeSources(change: (sources: Sources) => Partial<Sources>): void
}

async function textOf(file: Blob): Promise<PatchText> {
  try {
    return file.size > MAX_PATCH_BYTES ? file : new TextDecoder('utf-8', { fatal: true }).decode(await file.arrayBuffer())
  } catch {
    return file
  }
}

const isExample = (patch: PatchText): boolean => Object.values<PatchText>(EXAMPLES).includes(patch)

let kept: State = { patch: EXAMPLES.basic, isFromExample: true, sources: { placed: new Map(), loose: new Map() } }

export function useDraft(): Draft {
  const [state, setState] = useState(kept)
  useEffect(() => {
    kept = state
  }, [state])
  const { patch, isFromExample } = state
  // An example is tried on its own file, and any other patch never is.
  const sources = useMemo(
    () => (isFromExample ? { ...state.sources, folder: undefined, example: EXAMPLE_FILES } : state.sources),
    [state.sources, isFromExample],
  )
  const edit: Draft['edit'] = (text, replacesAll) =>
    setState((now) => ({ ...now, patch: text, isFromExample: isExample(text) || (now.isFromExample && !replacesAll) }))
  return {
    patch,
    sources,
    edit,
    load: async (file) => edit(await textOf(file), true),
    showExample: (name) => edit(EXAMPLES[name], true),
    chooseFolder: (folder) =>
      setState((now) => ({ ...now, isFromExample: false, sources: { placed: new Map(), loose: new Map(), folder } })),
    changeSources: (change) => setState((now) => ({ ...now, sources: { ...now.sources, ...change(now.sources) } })),
  }
}
