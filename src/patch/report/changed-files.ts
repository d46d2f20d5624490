// A plan as the changes that a person sees: one for each file, where the patch may have taken two
// operations.

import { areEqual, type Content, textOf } from '../../engine/index.ts'
import type { Change, Revision } from '../plan/revision.ts'
import { linesIn } from '../plan/rewrite.ts'
import { compared } from './compare.ts'
import { allOf, type Region, regionsOfEdits } from './regions.ts'

/** Git looks this far for a NUL. */
const SNIFFED_UNITS = 8000

export interface ChangedFile extends Revision {
  /** Here each region has its line numbers and counts. */
  regions: Region[]
  added: number
  removed: number
  /** The size of a lost file whose lines are not counted, because it is binary or was not read. */
  removedBytes?: number
}

export const isBinary = (content: Content): boolean =>
  textOf(content.slice(0, SNIFFED_UNITS)).includes('\0')

export function isLoss({ kind, overwrites }: Pick<Change, 'kind' | 'overwrites'>): boolean {
  return kind === 'delete' || (kind === 'add' && overwrites === true)
}

/**
 * Makes one rewrite of a Delete and the Add that follows it. A file that a move overwrites becomes
 * a delete of its own.
 */
function byFile(revisions: Revision[]): Revision[] {
  const rewritten = new Set(revisions.map(({ replaces }) => replaces))
  return revisions.flatMap((revision): Revision[] => {
    const { change, replaces, lost } = revision
    if (rewritten.has(revision)) return []
    if (replaces) {
      const { before, size } = replaces
      const isUnchanged = areEqual(before, revision.after) && change.mode === undefined
      return [
        {
          ...revision,
          before,
          size,
          change: { ...change, isUnchanged, ...(!isUnchanged && { overwrites: true }) },
        },
      ]
    }
    if (change.moveTo === undefined || !lost) return [revision]
    return [
      {
        change: {
          kind: 'delete',
          path: change.moveTo,
          isUnchanged: false,
          isReplaced: true,
          hunks: [],
        },
        ...lost,
      },
      revision,
    ]
  })
}

/**
 * An added or a deleted file is one region. Binary data that the patch does not quote counts as no
 * lines.
 */
function regionsOf({ change, before = '', after = '', edits }: Revision): Region[] {
  if (change.isUnchanged) return []
  if (change.kind === 'update' || change.kind === 'move') return regionsOfEdits(edits?.() ?? [])
  const old = isBinary(before) ? '' : before
  const now = change.copyFrom !== undefined && isBinary(after) ? '' : after
  if (old.length + now.length === 0) return []
  const regions = old.length > 0 && now.length > 0 ? compared(old, now) : [allOf(old, now)]
  return regions.map((region) =>
    region.added === undefined
      ? { ...region, removed: linesIn(old).count, added: linesIn(now).count }
      : region,
  )
}

/**
 * Makes both sides strings if the old one is. A new text is bytes, while DSH may have given the old
 * one as a string.
 */
function ofOneKind(revision: Revision): Revision {
  const { before, after } = revision
  return typeof before === 'string' && after !== undefined
    ? { ...revision, after: textOf(after) }
    : revision
}

function changedFileOf(revision: Revision): ChangedFile {
  const { change, before, size } = revision
  const regions = regionsOf(revision)
  const file: ChangedFile = { ...revision, regions, added: 0, removed: 0 }
  for (const [index, { line, added, removed, hunk }] of regions.entries()) {
    const previous = regions[index - 1]
    const isCounted =
      hunk?.replaced !== undefined &&
      previous !== undefined &&
      previous.line === line &&
      previous.removed! > 0
    file.added += isCounted ? added! - 1 : added!
    file.removed += isCounted ? removed! - 1 : removed!
  }
  if (isLoss(change) && (before === undefined || isBinary(before)) && size) file.removedBytes = size
  return file
}

export const changedFilesOf = (revisions: Revision[]): ChangedFile[] =>
  byFile(revisions).map(ofOneKind).map(changedFileOf)

export const countReplacements = ({ hunks }: Change): number =>
  hunks.reduce((sum, { replaced }) => sum + (replaced?.count ?? 0), 0)
