// CodeMirror is in the bundle, but none of it runs until one of these is first drawn.

import { lazy } from 'react'

export type { EditorControls, EditorMemory } from './TextEditor.tsx'

export const TextEditor = lazy(async () => ({
  default: (await import('./TextEditor.tsx')).TextEditor,
}))
export const LongDiff = lazy(async () => ({ default: (await import('./LongDiff.tsx')).LongDiff }))
