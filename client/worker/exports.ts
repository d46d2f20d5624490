// The downloads that hold all results of a preview: a zip and a git diff.

import { type Zippable, zipSync } from 'fflate'
import { pathWithin } from '../../src/patch/keys.ts'
import type { Tree } from '../../src/patch/plan/tree.ts'
import { cutDiff, formatDiff } from '../../src/patch/report/git-diff.ts'
import { planOf, resultOf } from './plan.ts'
import type { Jobs, PreviewInput } from './protocol.ts'
import { rootOf } from './workspace.ts'

/** A zip keeps a Unix mode in the upper half of a file's attributes. */
const EXECUTABLE_IN_ZIP = { os: 3, attrs: 0o100755 * 0x10000 }

/**
 * No name may lead out of the folder that it is unpacked in. Without a chosen folder, an absolute
 * path loses only its root.
 */
const nameOf = ({ folder }: PreviewInput, key: string): string =>
  pathWithin(rootOf(folder?.name), key)
    .replaceAll('\\', '/')
    .replace(/(^|\/)(\.\.\/)+/g, '$1')
    .replace(/^([a-z]:)?[/\\]+/i, '')

async function plannedTree(input: PreviewInput): Promise<Tree> {
  const answer = await planOf(input)
  if ('missing' in answer) throw new Error(`${answer.missing.join(', ')} can no longer be read`)
  return answer.plan.tree
}

export const archive: Jobs['archive'] = async (input) => {
  const tree = await plannedTree(input)
  const files: Zippable = {}
  for (const slot of tree.slots) {
    const { entry, item } = slot
    const isChanged =
      item &&
      (item.origin !== slot || item.content !== undefined || item.isExecutable !== undefined)
    if (isChanged)
      files[nameOf(input, entry.key)] = [
        resultOf(tree, item),
        item.isExecutable ? EXECUTABLE_IN_ZIP : {},
      ]
  }
  return { file: new Blob([zipSync(files, { level: 1 }) as BlobPart]), leftOut: [] }
}

export const gitDiff: Jobs['gitDiff'] = async (input) => {
  const files = cutDiff(await plannedTree(input), (key) => nameOf(input, key))
  return {
    file: new Blob([formatDiff(files.filter(({ isOnlyNamed }) => !isOnlyNamed)) as BlobPart]),
    leftOut: files.flatMap(({ isOnlyNamed, from }) => (isOnlyNamed ? from!.path : [])),
  }
}
