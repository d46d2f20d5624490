// All results of a preview at once.

import { zipSync } from 'fflate'
import { cutDiff, formatDiff } from '../../src/patch/report/git-diff.ts'
import { type Planned, planOf } from './plan.ts'
import type { Jobs, PreviewInput } from './protocol.ts'

/** No name may lead out of the folder that it is unpacked in. Without a chosen folder, an absolute path loses only its root. */
const nameOf = (key: string): string =>
  key
    .replaceAll('\\', '/')
    .replace(/(^|\/)(\.\.\/)+/g, '$1')
    .replace(/^([a-z]:)?[/\\]+/i, '')

async function planned(input: PreviewInput): Promise<Planned> {
  const answer = await planOf(input)
  if ('missing' in answer) throw new Error(`${answer.missing.join(', ')} can no longer be read`)
  return answer
}

export const archive: Jobs['archive'] = async (input) => {
  const { before, after } = await planned(input)
  const written = [...after].filter(([key, content]) => before.get(key) !== content)
  return new Blob([
    zipSync(Object.fromEntries(written.map(([key, content]) => [nameOf(key), content])), { level: 1 }) as BlobPart,
  ])
}

export const gitDiff: Jobs['gitDiff'] = async (input) => {
  const { plan } = await planned(input)
  return new Blob([formatDiff(cutDiff(plan.tree, nameOf)) as BlobPart])
}
