// The files that the user has supplied, and which of them serves a path.

import { nameOf } from '../../src/patch/keys.ts'
import type { NamedPaths, PreviewInput } from '../worker/protocol.ts'
import { pathInFolder } from '../worker/path-in-folder.ts'
import type { Folder } from './folder.ts'

/** Where a path's file may come from, in the order in which they are tried. */
export interface Sources {
  /** By path: text that was typed for it, or a file that was chosen for it. */
  placed: ReadonlyMap<string, string | File>
  folder?: Folder
  /**
   * Files that were picked on their own, by name, which is all that a browser tells of them. They
   * are unused while a folder is chosen.
   */
  loose: ReadonlyMap<string, File>
  example?: ReadonlyMap<string, string>
}

/** A path that the patch names, and what serves it. */
export interface Field {
  path: string
  origin?: 'typed' | 'chosen' | 'folder' | 'named' | 'example'
  content?: string | Blob
}

export function withEntry<T>(
  map: ReadonlyMap<string, T>,
  key: string,
  value: T | undefined,
): ReadonlyMap<string, T> {
  const copy = new Map(map)
  if (value === undefined) copy.delete(key)
  else copy.set(key, value)
  return copy
}

/**
 * The paths that a picked file of this name could be meant for. The files that must exist come
 * first.
 */
export function pathsNamed(name: string, { needed, optional }: NamedPaths): string[] {
  const named = (groups: string[][]): string[] =>
    groups.flatMap((paths) => paths.find((path) => nameOf(path) === name) ?? [])
  const required = named(needed)
  return required.length > 0 ? required : named(optional)
}

export function fieldsOf(named: NamedPaths, { placed, folder, loose, example }: Sources): Field[] {
  const byName = new Map(
    [...loose].flatMap(([name, file]) => {
      const [path, other] = pathsNamed(name, named)
      return path === undefined || other !== undefined || folder ? [] : [[path, file]]
    }),
  )
  function fieldAt(path: string): Field {
    const own = placed.get(path)
    const choices: Omit<Field, 'path'>[] = [
      { origin: typeof own === 'string' ? 'typed' : 'chosen', content: own },
      { origin: 'folder', content: folder?.files.get(pathInFolder(folder.name, path)) },
      { origin: 'named', content: byName.get(path) },
      { origin: 'example', content: example?.get(path) },
    ]
    return { path, ...choices.find(({ content }) => content !== undefined) }
  }
  const served = (paths: string[]): Field | undefined =>
    paths.map(fieldAt).find(({ origin }) => origin)
  return [
    ...named.needed.map((paths) => served(paths) ?? fieldAt(paths[0]!)),
    ...named.optional.flatMap((paths) => served(paths) ?? []),
  ]
}

export function inputOf(
  patch: string | Blob,
  fields: Field[],
  folder: Folder | undefined,
): PreviewInput {
  return {
    patch,
    files: new Map(fields.map(({ path, content }) => [path, content])),
    folder: folder?.listing,
  }
}

export function formatSize(bytes: number): string {
  if (bytes < 1e3) return `${bytes} B`
  return bytes < 1e6 ? `${(bytes / 1e3).toFixed(1)} KB` : `${(bytes / 1e6).toFixed(1)} MB`
}
