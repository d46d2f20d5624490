// The files that the user has supplied, and how a new one joins them.

import type { Source } from '../worker/protocol.ts'

let lastId = 0

export function sourceOf(name: string, content: string | Blob): Source {
  return { id: ++lastId, name, content }
}

/** Puts content at exactly this path, in place of the source that served it. */
export function withSource(sources: Source[], path: string, content: string | Blob, replacedId?: number): Source[] {
  return [...sources.filter(({ id, name }) => name !== path && id !== replacedId), sourceOf(path, content)]
}

/** A picked file takes the one needed path that has its name. Else it waits under that name alone. */
export function withPicked(sources: Source[], file: File, paths: string[]): Source[] {
  const others = sources.filter(({ name }) => name !== file.name)
  return withSource(others, paths.length === 1 ? paths[0]! : file.name, file)
}

export function formatSize(bytes: number): string {
  return bytes < 1e3 ? `${bytes} B` : bytes < 1e6 ? `${(bytes / 1e3).toFixed(1)} KB` : `${(bytes / 1e6).toFixed(1)} MB`
}
