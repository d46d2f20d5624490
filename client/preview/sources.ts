// The files that the user has supplied, and which of them serves a path: always the newest that can.

import { nameOf } from '../../src/patch/keys.ts'
import type { NamedPaths } from '../worker/protocol.ts'

interface Supplied {
  /** The later it was supplied, the higher. */
  id: number
}

/** Text that was typed for a path, or a file that was chosen for it. */
export interface PlacedFile extends Supplied {
  kind: 'placed' | 'example'
  path: string
  content: string | Blob
}

/** A file that was picked on its own, of which a browser tells only the name. */
export interface LooseFile extends Supplied {
  kind: 'loose'
  name: string
  content: Blob
}

export interface Folder extends Supplied {
  kind: 'folder'
  name: string
  /** By their paths in it. None is read until a patch names it. */
  files: ReadonlyMap<string, Blob>
}

export type Source = PlacedFile | LooseFile | Folder

/** A path that the patch names, and what serves it. */
export interface Field {
  path: string
  source?: Source
  content?: string | Blob
  /** All that could serve it. */
  rivals: Source[]
}

let lastId = 0

export const nextId = (): number => ++lastId

export function folderOf(files: File[]): Folder {
  const [name = ''] = files[0]!.webkitRelativePath.split('/')
  return {
    kind: 'folder',
    id: nextId(),
    name,
    files: new Map(files.map((file) => [file.webkitRelativePath.slice(name.length + 1), file])),
  }
}

/** It takes the place of any that was supplied in the same way, and there is one folder. */
export function withSource(sources: Source[], added: Source): Source[] {
  const keyOf = (source: Source): string => (source.kind === 'folder' ? '' : source.kind === 'loose' ? source.name : source.path)
  return [...sources.filter((source) => source.kind !== added.kind || keyOf(source) !== keyOf(added)), added]
}

/** An absolute path is taken to lead through the folder. */
function pathIn({ name }: Folder, path: string): string {
  const start = path.startsWith('/') ? path.indexOf(`/${name}/`) : -1
  return start < 0 ? path : path.slice(start + name.length + 2)
}

/** The paths that a picked file of this name could be meant for. The files that must exist come first. */
export function namesakesOf(name: string, { needed, optional }: NamedPaths): string[] {
  const named = (groups: string[][]): string[] => groups.flatMap((paths) => paths.find((path) => nameOf(path) === name) ?? [])
  const required = named(needed)
  return required.length > 0 ? required : named(optional)
}

export function fieldsOf(named: NamedPaths, sources: Source[]): Field[] {
  const byPath = new Map<string, Source[]>()
  for (const source of sources) {
    const [path, other] =
      source.kind === 'loose' ? namesakesOf(source.name, named) : source.kind === 'folder' ? [] : [source.path]
    if (path !== undefined && other === undefined) byPath.set(path, [...(byPath.get(path) ?? []), source])
  }
  const folder = sources.find((source) => source.kind === 'folder')
  function fieldAt(path: string): Field {
    const inFolder = folder?.files.get(pathIn(folder, path))
    const rivals = [...(byPath.get(path) ?? []), ...(inFolder ? [folder!] : [])].toSorted((one, other) => other.id - one.id)
    const [source] = rivals
    return { path, source, content: source?.kind === 'folder' ? inFolder : source?.content, rivals }
  }
  const served = (paths: string[]): Field | undefined => paths.map(fieldAt).find(({ source }) => source)
  return [
    ...named.needed.map((paths) => served(paths) ?? fieldAt(paths[0]!)),
    ...named.optional.flatMap((paths) => served(paths) ?? []),
  ]
}

/** Nothing older comes to light in its place. */
export function withoutField(sources: Source[], { path, rivals }: Field): Source[] {
  return sources.flatMap((source) => {
    if (!rivals.some(({ kind, id }) => kind === source.kind && (kind === 'example' || id === source.id))) return source
    if (source.kind !== 'folder') return []
    const files = new Map(source.files)
    files.delete(pathIn(source, path))
    return { ...source, files }
  })
}

export function formatSize(bytes: number): string {
  return bytes < 1e3 ? `${bytes} B` : bytes < 1e6 ? `${(bytes / 1e3).toFixed(1)} KB` : `${(bytes / 1e6).toFixed(1)} MB`
}
