// Takes in what the user picks or drops.

import type { Draft } from './draft.ts'
import { droppedFolder, type Folder } from './folder.ts'
import { pathsNamed, withEntry } from './sources.ts'

export function place(
  { changeSources, supply }: Draft,
  path: string,
  content: string | File | undefined,
): void {
  const change = content instanceof File ? supply : changeSources
  change(({ placed }) => ({ placed: withEntry(placed, path, content) }))
}

/**
 * A folder replaces the files that were picked before. Typed text stays, since it would be lost for
 * good.
 */
export function receiveFolder({ supply }: Draft, folder: Folder): void {
  supply(({ placed }) => ({
    folder,
    loose: new Map(),
    placed: new Map([...placed].filter(([, content]) => typeof content === 'string')),
  }))
}

/**
 * A single file that was chosen for a path serves that path. Without a folder, so does a file whose
 * name only one path has.
 */
export function receive(draft: Draft, files: File[], path: string | undefined): void {
  const { named } = draft
  if (path !== undefined && files.length === 1) return place(draft, path, files[0]!)
  const patch = files.find(
    ({ name }) => /\.(patch|diff)$/i.test(name) && pathsNamed(name, named).length === 0,
  )
  if (patch) void draft.load(patch)
  for (const file of files.filter((one) => one !== patch)) {
    const [meant, other] = patch || draft.sources.folder ? [] : pathsNamed(file.name, named)
    if (meant !== undefined && other === undefined) place(draft, meant, file)
    else draft.supply(({ loose }) => ({ loose: withEntry(loose, file.name, file) }))
  }
}

export async function receiveDrop(
  draft: Draft,
  { items }: DataTransfer,
  target: Element,
): Promise<void> {
  const dropped = [...items].map((item) => ({
    entry: item.webkitGetAsEntry(),
    file: item.getAsFile(),
  }))
  const folder = dropped.find(({ entry }) => entry?.isDirectory)?.entry
  const files = dropped.flatMap(({ entry, file }) => (file && !entry?.isDirectory ? file : []))
  const path = target.closest<HTMLElement>('[data-drop-path]')?.dataset.dropPath
  const isPatch = target.closest('[data-drop-patch]') && files.length === 1
  if (folder) receiveFolder(draft, await droppedFolder(folder))
  if (isPatch) await draft.load(files[0]!)
  else receive(draft, files, path)
}
