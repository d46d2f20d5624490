// What the user has put into the preview. It outlives the dialog, because Escape closes that at a touch.

import { useEffect, useMemo, useState } from 'react'
import { MAX_PATCH_BYTES } from '../../src/patch/limits.ts'
import { EXAMPLE_FILES, type ExampleName, EXAMPLES } from './examples.ts'
import { nextId, type Source, withSource } from './sources.ts'

const MAX_UNDOS = 20

/** A Blob is a file that cannot be shown as text, and is left to the engine to refuse. */
export type PatchText = string | Blob

interface State {
  patch: PatchText
  /** What it was before each time that it was replaced as a whole. */
  earlier: PatchText[]
  /** Nothing was typed since then. */
  isJustReplaced: boolean
  sources: Source[]
}

export interface Draft extends State {
  edit(patch: string): void
  replace(patch: PatchText): void
  load(file: Blob): Promise<void>
  undo(): void
  showExample(name: ExampleName): void
  changeSources(change: (sources: Source[]) => Source[]): void
}

const withExamples = (sources: Source[]): Source[] =>
  Object.entries(EXAMPLE_FILES).reduce(
    (all, [path, content]) => withSource(all, { kind: 'example', id: nextId(), path, content }),
    sources,
  )

async function textOf(file: Blob): Promise<PatchText> {
  try {
    return file.size > MAX_PATCH_BYTES ? file : new TextDecoder('utf-8', { fatal: true }).decode(await file.arrayBuffer())
  } catch {
    return file
  }
}

let kept: State = { patch: EXAMPLES.basic, earlier: [], isJustReplaced: false, sources: withExamples([]) }

export function useDraft(): Draft {
  const [state, setState] = useState(kept)
  useEffect(() => {
    kept = state
  }, [state])
  const isExample = Object.values<PatchText>(EXAMPLES).includes(state.patch)
  // For any other patch, the example's file is the oldest of all.
  const sources = useMemo(
    () => state.sources.map((source) => (source.kind === 'example' && !isExample ? { ...source, id: 0 } : source)),
    [state.sources, isExample],
  )
  const changeSources: Draft['changeSources'] = (change) => setState((now) => ({ ...now, sources: change(now.sources) }))
  const replace = (patch: PatchText): void =>
    setState((now) => {
      const isWorthKeeping = now.patch !== patch && now.patch !== ''
      return {
        ...now,
        patch,
        earlier: isWorthKeeping ? [...now.earlier, now.patch].slice(-MAX_UNDOS) : now.earlier,
        isJustReplaced: true,
      }
    })
  return {
    ...state,
    sources,
    changeSources,
    replace,
    edit: (patch) => setState((now) => ({ ...now, patch, isJustReplaced: false })),
    load: async (file) => replace(await textOf(file)),
    undo: () =>
      setState((now) => ({
        ...now,
        patch: now.earlier.at(-1) ?? now.patch,
        earlier: now.earlier.slice(0, -1),
        isJustReplaced: true,
      })),
    showExample(name) {
      replace(EXAMPLES[name])
      changeSources(withExamples)
    },
  }
}
