// Takes in what the user picks or drops.

import type { NamedPaths } from '../worker/protocol.ts'
import type { Draft } from './draft.ts'
import { droppedFolder } from './folder.ts'
import { namesakesOf, withEntry } from './sources.ts'

export function place({ changeSources }: Draft, path: string, content: string | File | undefined): void {
  changeSources(({ placed }) => ({ placed: withEntry(placed, path, content) }))
}

/** One file for a path is that path's. So is one whose name only one path has, unless a folder knows better. */
export function receive(draft: Draft, named: NamedPaths, files: File[], path: string | undefined): void {
  if (path !== undefined && files.length === 1) return place(draft, path, files[0]!)
  const patch = files.find(({ name }) => /\.(patch|diff)$/i.test(name) && namesakesOf(name, named).length === 0)
  if (patch) void draft.load(patch)
  for (const file of files.filter((one) => one !== patch)) {
    const [meant, other] = patch || draft.sources.folder ? [] : namesakesOf(file.name, named)
    if (meant !== undefined && other === undefined) place(draft, meant, file)
    else draft.changeSources(({ loose }) => ({ loose: withEntry(loose, file.name, file) }))
  }
}

export async function receiveDrop(draft: Draft, named: NamedPaths, { items }: DataTransfer, target: Element): Promise<void> {
  const dropped = [...items].map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }))
  const folder = dropped.find(({ entry }) => entry?.isDirectory)?.entry
  const files = dropped.flatMap(({ entry, file }) => (file && !entry?.isDirectory ? file : []))
  const path = target.closest<HTMLElement>('[data-drop-path]')?.dataset.dropPath
  const isPatch = target.closest('[data-drop-patch]') && files.length === 1
  if (folder) draft.chooseFolder(await droppedFolder(folder))
  if (isPatch) await draft.load(files[0]!)
  else receive(draft, named, files, path)
}
