import { type ReactElement, useContext } from 'react'
import { normalize } from '../../src/patch/keys.ts'
import { type FileDiff, gitHunksOf, LEFT_OUT } from '../../src/patch/report/blocks.ts'
import { gitHeader } from '../../src/patch/report/git-header.ts'
import { CopyButton } from '../diff/CopyButton.tsx'
import { shownPath, CallPathsContext } from '../diff/PathName.tsx'
import type { Translate } from '../locales.ts'

const USUAL_MODE = '100644'

/**
 * Copies a diff that git can apply in the session's first directory. If the log does not hold all
 * of it, the button copies what is shown, and says so.
 */
export function CopyDiff({ diff, t }: { diff: FileDiff; t: Translate }): ReactElement | null {
  const directories = useContext(CallPathsContext)
  const { kind, path, moveTo = path, mode = USUAL_MODE, overwrites, blocks } = diff
  const nameOf = (written: string): string =>
    normalize(shownPath(directories, written).replaceAll('\\', '/'))
  const isWhole = diff.isExact || diff.gitHunks !== undefined
  if (blocks.length === 0 && (!isWhole || diff.isUnchanged || kind === 'delete')) return null

  async function read(): Promise<string> {
    if (!isWhole) {
      const lines = blocks.flatMap((block) => [
        '@@',
        ...block.lines.map((line) => (line[0] === LEFT_OUT ? '…' : line)),
      ])
      return [nameOf(moveTo), ...lines, ''].join('\n')
    }
    const oldMode = diff.mode === USUAL_MODE ? '100755' : USUAL_MODE
    const from = kind === 'add' && !overwrites ? undefined : { name: nameOf(path), mode: oldMode }
    const to = kind === 'delete' ? undefined : { name: nameOf(moveTo), mode }
    return gitHeader(from, to, blocks.length > 0 ? 'hunks' : 'none') + gitHunksOf(diff)!
  }

  return <CopyButton read={read} isCut={!isWhole} t={t} />
}
