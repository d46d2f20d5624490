// The files that the user has supplied, and how a new one joins them.

import type { Source } from '../worker/protocol.ts'

let lastId = 0

export function sourceOf(name: string, content: string | Blob): Source {
  return { id: ++lastId, name, content }
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1)
}

/** Puts content at exactly this path, in place of the source that served it. */
export function withSource(sources: Source[], path: string, content: string | Blob, replacedId?: number): Source[] {
  return [...sources.filter(({ id, name }) => name !== path && id !== replacedId), sourceOf(path, content)]
}

/** A picked file goes by its name alone. It replaces the sources of that name, unless a path with that name is still missing. */
export function withPicked(sources: Source[], file: File, missingPaths: string[]): Source[] {
  const missing = missingPaths.find((path) => baseName(path) === file.name)
  if (missing !== undefined) return withSource(sources, missing, file)
  return [...sources.filter(({ name }) => baseName(name) !== file.name), sourceOf(file.name, file)]
}

export function formatSize(bytes: number): string {
  return bytes < 1e3 ? `${bytes} B` : bytes < 1e6 ? `${(bytes / 1e3).toFixed(1)} KB` : `${(bytes / 1e6).toFixed(1)} MB`
}
