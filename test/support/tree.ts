import {
  chmodSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { onTestFinished } from 'vitest'

// The sandbox lets anything be written in the temp directory, where even the checkout may be.
// "Outside" must be elsewhere.
const SCRATCH = [join(import.meta.dirname, '../../build/scratch'), '/var/tmp'].find((folder) =>
  ['/tmp', tmpdir()].every((temporary) => !folder.startsWith(realpathSync(temporary))),
)

/** A file is its text, its bytes, `{ content, mode }` or `{ link }`. */
export function writeTree(root, files) {
  for (const [path, file] of Object.entries(files)) {
    const place = join(root, path)
    mkdirSync(dirname(place), { recursive: true })
    if (typeof file !== 'string' && file.link) symlinkSync(file.link, place)
    else writeFileSync(place, file.content ?? file)
    if (file.mode) chmodSync(place, file.mode)
  }
}

export function newScratchFolder() {
  mkdirSync(SCRATCH, { recursive: true })
  return realpathSync(mkdtempSync(join(SCRATCH, 'apply-patch-test-')))
}

/** A folder that is removed when the test ends. */
export function scratchFolder(files = {}) {
  const root = newScratchFolder()
  onTestFinished(() => rmSync(root, { recursive: true, force: true }))
  writeTree(root, files)
  return root
}

function walk(root, folder = '') {
  return readdirSync(join(root, folder)).flatMap((name) => {
    const path = join(folder, name)
    const stats = lstatSync(join(root, path))
    return [{ path, stats }, ...(stats.isDirectory() ? walk(root, path) : [])]
  })
}

export function readTexts(root) {
  const files = walk(root).filter(({ stats }) => stats.isFile())
  return Object.fromEntries(files.map(({ path }) => [path, readFileSync(join(root, path), 'utf8')]))
}

/** All that an undo must bring back: bytes, modes, links and folders. */
export function readExactly(root) {
  const describe = ({ path, stats }) => {
    if (stats.isSymbolicLink()) return `link to ${readlinkSync(join(root, path))}`
    return stats.isDirectory()
      ? 'folder'
      : `${(stats.mode & 0o777).toString(8)} ${readFileSync(join(root, path), 'latin1')}`
  }
  return Object.fromEntries(walk(root).map((entry) => [entry.path, describe(entry)]))
}
