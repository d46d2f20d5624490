// A folder that the user has chosen or dropped. No file is read until a patch names it.

import type { FolderListing } from '../worker/protocol.ts'

export interface Folder {
  name: string
  /** The files, by their paths in the folder. */
  files: ReadonlyMap<string, Blob>
  listing: FolderListing
}

let lastId = 0

function folderWith(name: string, files: [string, Blob][]): Folder {
  const paths = new Blob([JSON.stringify(files.map(([path]) => path))])
  return { name, files: new Map(files), listing: { id: ++lastId, name, paths } }
}

export function chosenFolder(files: File[]): Folder {
  const [name = ''] = files[0]!.webkitRelativePath.split('/')
  return folderWith(
    name,
    files.map((file) => [file.webkitRelativePath.slice(name.length + 1), file]),
  )
}

async function filesUnder(entry: FileSystemEntry, path: string): Promise<[string, Blob][]> {
  if (entry.isFile)
    return [
      [
        path,
        await new Promise<File>((resolve, reject) =>
          (entry as FileSystemFileEntry).file(resolve, reject),
        ),
      ],
    ]
  const reader = (entry as FileSystemDirectoryEntry).createReader()
  const readSome = (): Promise<FileSystemEntry[]> =>
    new Promise((resolve, reject) => reader.readEntries(resolve, reject))
  const found: Promise<[string, Blob][]>[] = []
  for (let some = await readSome(); some.length > 0; some = await readSome())
    for (const inner of some)
      found.push(filesUnder(inner, path ? `${path}/${inner.name}` : inner.name).catch(() => []))
  return (await Promise.all(found)).flat()
}

export async function droppedFolder(entry: FileSystemEntry): Promise<Folder> {
  return folderWith(entry.name, await filesUnder(entry, '').catch(() => []))
}

/**
 * For a file that the folder lacks at this path, where it has one instead. That happens if the
 * folder was chosen a level too high or too low.
 */
export function misplaced({ files }: Folder, wanted: string): string | undefined {
  const parts = wanted.split('/')
  const shorter = parts
    .map((_, index) => parts.slice(index).join('/'))
    .find((path) => files.has(path))
  return shorter ?? [...files.keys()].find((path) => path.endsWith(`/${wanted}`))
}
