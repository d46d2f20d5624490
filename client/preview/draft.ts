// What the user has put into the preview. It outlives the dialog, which one touch of Escape closes.

import { useEffect, useState } from 'react'
import { MAX_PATCH_BYTES } from '../../src/patch/limits.ts'
import { useJob } from '../worker/engine.ts'
import type { NamedPaths } from '../worker/protocol.ts'
import { EXAMPLE_FILES, type ExampleName, EXAMPLES } from './examples.ts'
import type { Sources } from './sources.ts'

/** A Blob is a file that cannot be shown as text, and is left to the engine to refuse. */
export type PatchText = string | Blob

type SourcesUpdate = (sources: Sources) => Partial<Sources>

interface DraftState {
  patch: PatchText
  /** The patch was made from an example, by edits that left some of it. */
  isFromExample: boolean
  /** The user's files, and those of the examples. A patch uses one set or the other, never both. */
  own: Sources
  ofExamples: Sources
}

export interface Draft {
  patch: PatchText
  named: NamedPaths
  /** `named` is still that of an earlier text. */
  isStale: boolean
  sources: Sources
  edit(patch: PatchText, replacesAll: boolean): void
  load(file: Blob): Promise<void>
  showExample(name: ExampleName): void
  /** Changes the files that serve the patch. */
  changeSources(change: SourcesUpdate): void
  /**
   * Changes the user's own files, for a pick or a drop. The patch then no longer uses an example's.
   */
  supply(change: SourcesUpdate): void
}

const NO_PATHS: NamedPaths = { needed: [], optional: [] }
const NO_SOURCES: Sources = { placed: new Map(), loose: new Map() }

async function textOf(file: Blob): Promise<PatchText> {
  try {
    return file.size > MAX_PATCH_BYTES
      ? file
      : new TextDecoder('utf-8', { fatal: true }).decode(await file.arrayBuffer())
  } catch {
    return file
  }
}

const isExample = (patch: PatchText): boolean => Object.values<PatchText>(EXAMPLES).includes(patch)

/**
 * An edited example is the user's own patch once it needs another file, or if they have chosen a
 * folder.
 */
function isOnExample({ patch, isFromExample, own }: DraftState, { needed }: NamedPaths): boolean {
  return (
    isFromExample &&
    (isExample(patch) || (!own.folder && needed.every(([path]) => EXAMPLE_FILES.has(path!))))
  )
}

let kept: DraftState = {
  patch: EXAMPLES.basic,
  isFromExample: true,
  own: NO_SOURCES,
  ofExamples: { ...NO_SOURCES, example: EXAMPLE_FILES },
}

export function useDraft(): Draft {
  const [state, setState] = useState(kept)
  useEffect(() => {
    kept = state
  }, [state])
  const { answer: named = NO_PATHS, isStale } = useJob('paths', state.patch || undefined)
  const serving = isOnExample(state, named) ? 'ofExamples' : 'own'
  const edit: Draft['edit'] = (text, replacesAll) =>
    setState((now) => ({
      ...now,
      patch: text,
      isFromExample: isExample(text) || (now.isFromExample && !replacesAll),
    }))
  return {
    patch: state.patch,
    named,
    isStale,
    sources: state[serving],
    edit,
    load: async (file) => edit(await textOf(file), true),
    showExample: (name) => edit(EXAMPLES[name], true),
    changeSources: (change) =>
      setState((now) => ({ ...now, [serving]: { ...now[serving], ...change(now[serving]) } })),
    supply: (change) =>
      setState((now) => ({
        ...now,
        isFromExample: false,
        own: { ...now.own, ...change(now.own) },
      })),
  }
}
