// A folder that the user has chosen or dropped. No file is read until a patch names it.

import { foldersAbove, hasOtherForms } from '../../src/patch/keys.ts'

export interface Folder {
  name: string
  /** Both by their paths in it. */
  files: ReadonlyMap<string, Blob>
  folders: ReadonlySet<string>
}

function folderWith(name: string, files: [string, Blob][]): Folder {
  return { name, files: new Map(files), folders: new Set(files.flatMap(([path]) => foldersAbove(path))) }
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
    return [[path, await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject))]]
  const reader = (entry as FileSystemDirectoryEntry).createReader()
  const readSome = (): Promise<FileSystemEntry[]> => new Promise((resolve, reject) => reader.readEntries(resolve, reject))
  const found: Promise<[string, Blob][]>[] = []
  for (let some = await readSome(); some.length > 0; some = await readSome())
    for (const inner of some) found.push(filesUnder(inner, path ? `${path}/${inner.name}` : inner.name).catch(() => []))
  return (await Promise.all(found)).flat()
}

export async function droppedFolder(entry: FileSystemEntry): Promise<Folder> {
  return folderWith(entry.name, await filesUnder(entry, '').catch(() => []))
}

/** The files that could be in the way of new ones: above them, in a folder of such a name, or named alike but for Unicode form. */
export function obstaclesTo(ways: string[], { files, folders }: Folder): string[] {
  const taken = new Set(ways.filter((way) => folders.has(way)))
  return [
    ...ways.flatMap(foldersAbove).filter((path) => files.has(path)),
    ...(taken.size > 0 ? [...files.keys()].filter((path) => foldersAbove(path).some((folder) => taken.has(folder))) : []),
    ...(ways.some(hasOtherForms) ? [...files.keys()].filter(hasOtherForms) : []),
  ]
}

/** Where the folder has a file that it lacks at `way`, if it was chosen a level too high or too low. */
export function misplaced({ files }: Folder, way: string): string | undefined {
  const parts = way.split('/')
  const shorter = parts.map((_, index) => parts.slice(index).join('/')).find((path) => files.has(path))
  return shorter ?? [...files.keys()].find((path) => path.endsWith(`/${way}`))
}
