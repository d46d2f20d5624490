// The files of a patch. Whatever may lose data is always listed, and a certain loss comes first.

import type { ReactElement, ReactNode } from 'react'
import type { FileDiff } from '../../src/patch/report/blocks.ts'
import { isLoss } from '../../src/patch/report/changed-files.ts'
import type { LocaleKey, Translate } from '../locales.ts'
import { DiffView } from './DiffView.tsx'
import { Paged } from './Paged.tsx'

/** Past this many files, a file's lines are drawn only on request. */
const OPEN_FILES = 12
const LISTED_FILES = 100

/**
 * How sure the labels are. `past` is for a logged diff. The others are for the patch's own text,
 * which cannot tell whether a file is in the way: a call that will run, was rejected, may have run,
 * or ran without logging a diff.
 */
export type Tense = 'past' | 'future' | 'never' | 'maybe' | 'told'

function labelOf(file: FileDiff, tense: Tense): LocaleKey {
  if (tense === 'future') return file.overwrites ? 'will.rewrite' : `will.${file.kind}`
  if (tense === 'never') return 'notApplied'
  if (tense === 'maybe') return file.kind === 'delete' ? 'maybeDeleted' : 'maybeChanged'
  if (tense === 'told' && file.kind === 'add') return 'addedOrOverwritten'
  if (file.isUnchanged) return 'unchanged'
  return file.isReplaced || (file.overwrites && file.kind === 'add')
    ? 'overwritten'
    : `kind.${file.kind}`
}

/** The paths at which these changes leave a file. */
export function standingAfter(files: FileDiff[]): Set<string> {
  const standing = new Set<string>()
  for (const { kind, path, moveTo } of files) {
    if (kind === 'delete' || kind === 'move') standing.delete(path)
    if (kind !== 'delete') standing.add(moveTo ?? path)
  }
  return standing
}

interface Props<File> {
  files: File[]
  tense: Tense
  /** A file's buttons. */
  children?(file: File): ReactNode
  t: Translate
}

export function FileList<File extends FileDiff>({
  files,
  tense,
  children: actionsOf,
  t,
}: Props<File>): ReactElement {
  const mayLose = (file: File): boolean => tense === 'future' && file.kind !== 'update'
  const pinned = [
    ...files.filter(isLoss),
    ...files.filter((file) => !isLoss(file) && mayLose(file)),
  ]
  const rest = files.filter((file) => !isLoss(file) && !mayLose(file))
  // A short list keeps the patch's order.
  const [first, paged] = files.length <= OPEN_FILES ? [files, []] : [pinned, rest]
  const standing = standingAfter(tense === 'past' || tense === 'told' ? files : [])
  const draw = (file: File, index: number, isOpen: boolean): ReactElement => (
    <DiffView
      key={`${index} ${file.path}`}
      diff={file}
      label={t(labelOf(file, tense))}
      opens={file.kind !== 'delete' && standing.has(file.moveTo ?? file.path)}
      startsOpen={isOpen}
      showsCounts={tense === 'past'}
      actions={actionsOf?.(file)}
      t={t}
    />
  )
  return (
    <>
      {first.map((file, index) => draw(file, index, index < OPEN_FILES))}
      <Paged items={paged} page={LISTED_FILES} t={t}>
        {(file, index) => draw(file, index, first.length + index < OPEN_FILES)}
      </Paged>
    </>
  )
}
